//! A scene of plain shapes, and its painters.
