"""The least that a PySide6 program can be. Its window is the size of ours."""

from PySide6.QtWidgets import QApplication, QWidget

if __name__ == "__main__":
    app = QApplication([])
    window = QWidget()
    window.resize(1320, 792)
    window.show()
    app.exec()
