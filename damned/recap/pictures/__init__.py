"""The recap's pages, drawn with Pillow."""

from damned.recap.content import Escape, Leaf, Overview, Routes
from damned.recap.pictures import sections
from damned.recap.pictures.canvas import Canvas
from damned.recap.pictures.palettes import PALETTES
from pictures.drawing.sheet import Sheet


def paint(leaf: Leaf, style: str) -> Sheet:
    canvas = Canvas(PALETTES[style])
    canvas.head(leaf)
    if isinstance(leaf.body, Overview):
        sections.overview(canvas, leaf.body)
    elif isinstance(leaf.body, Routes):
        sections.routes(canvas, leaf.body)
    else:
        for section in leaf.body:
            canvas.heading(section.title)
            sections.points(canvas, section.points)
            if isinstance(section, Escape):
                sections.deductions(canvas, section)
    return canvas.finish(leaf)
