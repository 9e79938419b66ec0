//! `<ik-look-at>`.

pub(crate) fn view() -> Box<dyn ik_widget::Widget> {
    todo!()
}
