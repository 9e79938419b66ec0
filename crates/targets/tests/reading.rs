//! Files as spreadsheets and people write them.

use ik_targets::{MAX_BYTES, MAX_ROWS, Row, Sheet, Target, Units};
use ik_text::{AngleUnit, LengthUnit};

const UNITS: Units = Units { length: Some(LengthUnit::Millimetres), angle: AngleUnit::Degrees };
const CLEAN: &str = "x,y,orientation\n6,2.5,90\n-1200.25,0.125,\n3,-4,-45\n";

fn rows(bytes: impl AsRef<[u8]>) -> Vec<Row> {
    let sheet = Sheet::open(bytes.as_ref()).unwrap();
    let mut cursor = sheet.start();
    let rows: Vec<_> = std::iter::from_fn(|| sheet.next_row(&mut cursor, UNITS)).collect();
    assert_eq!(rows.len(), sheet.rows());
    rows
}

fn targets(bytes: impl AsRef<[u8]>) -> Vec<Result<Target, String>> {
    rows(bytes).into_iter().map(|row| row.target.map_err(|why| why.0)).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> &'static str {
    Sheet::open(bytes.as_ref()).err().expect("it was read")
}

#[test]
fn a_clean_file_is_read_as_written() {
    let target = |position, degrees: Option<f64>| {
        Ok(Target { position, orientation: degrees.map(f64::to_radians) })
    };
    let wanted = [
        target([6.0, 2.5], Some(90.0)),
        target([-1200.25, 0.125], None),
        target([3.0, -4.0], Some(-45.0)),
    ];
    assert_eq!(targets(CLEAN), wanted);
}

#[test]
fn every_way_of_writing_it_reads_the_same() {
    for file in [
        "x;y;orientation\r\n6;2,5;90\r\n-1200,25;0,125;\r\n3;-4;-45\r\n",
        "x;y;θ\n6;2,5;90°\n-1.200,25;0,125\n3;−4;-45",
        "x\ty\tphi\r6\t2,5\t90\r-1 200,25\t0,125\r3\t-4\t-45",
        "\u{feff}sep=;\nX (mm);Target Y;Angle [°]\n6;2.5;90\n-1200.25;0.125\n3;-4;-45",
        "Path of x, y points\nLengths,4,3\n\nx,y,phi\n6,2.5,90\n,,\n\n-1200.25,0.125\n3,-4,-45\n,,\n",
        "```csv\nx,y,phi\n-,-,-\n6,2.5,90\n1200.25-,0.125\n3,4-,-45\n```",
        "6,2.5,90\n-1200.25,0.125\n3,-4,-45",
        "My path\nA;6;2,5;90\nB;-1200,25;0,125\nC;3;-4;-45",
        "phi [rad],note,pos_y,targetX\npi/2,\"a, \"\"b\"\"\nc\",2.5,6\n,\"5 inch,0.125,\"-1,200.25\"\n-pi/4,,-4,3",
        "x,y,heading\ncm,mm,deg\n0.6,2.5,90\n# a comment\n-120.025,0.125\n3 mm,(4),-45",
        "  6     2.5   90\n-1200.25 0.125\n  3 -4 -45",
        "(6, 2.5, 90)\n(-1200.25, 0.125)\n(3, -4, -45)",
        "\"x\",\"y\",\"φ\"\n\"6\",\"2,5\",\"90\"\n\"-1200,25\",\"0,125\",\"\"\n\"3\",\"-4\",\"-45\"",
    ] {
        assert_eq!(targets(file), targets(CLEAN), "{file}");
    }
}

#[test]
fn every_encoding_reads_the_same() {
    for mark in ["", "\u{feff}"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{}", CLEAN.replace("orientation", "θ"));
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(targets(bytes), targets(CLEAN));
        }
    }
    let row = rows(b"x;y;phi (\xb0);note\n\x961;2;90\xb0;caf\xe9 \x80").remove(0);
    assert_eq!(row.extras, ["café €"]);
    assert_eq!(row.target.ok(), targets("-1,2,90").remove(0).ok());
}

#[test]
fn a_mark_before_three_digits_is_settled_by_the_file_or_refused() {
    let x = |file| targets(file).remove(0).map(|target| target.position[0]);
    assert_eq!(x("1,500;2,000"), Ok(1.5));
    assert_eq!(x("1,500\t2\n1\t2,5"), Ok(1.5));
    assert_eq!(x("1,500\t2\n1\t2.5"), Ok(1500.0));
    assert_eq!(x("1.500;2\n1;2.000,5"), Ok(1500.0));
    assert_eq!(x("1.500;2"), Ok(1.5));
    assert!(x("1,500\t2").unwrap_err().contains("could be 1.5 or 1500"));
    assert!(x("1.500;2,5").unwrap_err().contains("may mark thousands"));
}

#[test]
fn a_bad_row_is_named_by_its_line_and_the_rest_are_read() {
    let file = "x,y,note\r\n1,2,\"two\r\nlines\"\r\n\r\nabc,2\r\n3\r\n#N/A,1\r\n2024-01-02,1\r\nNaN,1e999\r\n1,5,2,5\r\n4,5";
    let outcomes: Vec<_> = rows(file).iter().map(|row| (row.line, row.target.is_ok())).collect();
    let bad = (5..=10).map(|line| (line, false));
    assert_eq!(outcomes, [vec![(2, true)], bad.collect(), vec![(11, true)]].concat());
    assert!(targets(file)[1].as_ref().unwrap_err().starts_with("x: “abc” is not a number."));
    assert_eq!(targets("oops,2\n1,2\n3,4").len(), 3);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    assert!(refusal(b"PK\x03\x04\x14\0").contains("workbook"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("not a text file"));
    assert!(refusal("x,y\n").contains("No targets"));
    assert!(refusal("1,2,3,4").contains("Add a header"));
    assert!(refusal("time,east,north\n1,2,3").contains("Add a header"));
    assert!(refusal("x,y,X\n1,2,3").contains("two columns"));
    assert!(refusal("x (km),y (km)\n1,2").contains("unit"));
    assert!(refusal(vec![b' '; MAX_BYTES + 1]).contains("32 MB"));
    let most = "x,y\n".to_owned() + &"1,2\n\n".repeat(MAX_ROWS);
    assert_eq!(Sheet::open(most.as_bytes()).unwrap().rows(), MAX_ROWS);
    assert!(refusal(most + "1,2").contains("100,000"));
}

#[test]
fn any_file_gives_a_refusal_or_its_rows_in_order() {
    let pieces: Vec<_> =
        "x~y~phi~,~,~;~\t~ ~\n~\n~\r~\"~1~25~.~500~-~e~(~)~=~é~θ~mm~#~\0~sep=".split('~').collect();
    let mut random = fastrand::Rng::with_seed(3);
    let mut read = 0;
    for _ in 0..5_000 {
        let mut file = String::from(["", "x,y\n", "1;2\n", CLEAN][random.usize(..4)]);
        file.extend((0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]));
        if Sheet::open(file.as_bytes()).is_ok() {
            let rows = rows(&file);
            assert!(rows.is_sorted_by(|a, b| a.line < b.line), "{file:?}");
            read += rows.iter().filter(|row| row.target.is_ok()).count();
        }
    }
    assert!(read > 500);
}
