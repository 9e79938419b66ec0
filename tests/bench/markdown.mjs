export function printTable(title, heading, rows) {
  const lines = [heading, heading.map(() => "---"), ...rows];
  console.log(`\n### ${title}\n`);
  for (const cells of lines) console.log(`| ${cells.join(" | ")} |`);
}

/** Three significant digits. */
export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });

/** Rounded down, so that 100% means all. */
export const percent = (share) => `${Math.floor(share * 1000) / 10}%`;
