"""The recap's pages, drawn with Pillow."""

from damned.recap.content import Escape, Overview, RecapPage, Routes
from damned.recap.pictures import sections
from damned.recap.pictures.canvas import Canvas
from damned.recap.pictures.palettes import PALETTES
from pictures.drawing.sheet import Sheet


def paint(page: RecapPage, style: str) -> Sheet:
    canvas = Canvas(PALETTES[style])
    canvas.head(page)
    if isinstance(page.body, Overview):
        sections.overview(canvas, page.body)
    elif isinstance(page.body, Routes):
        sections.routes(canvas, page.body)
    else:
        for section in page.body:
            canvas.heading(section.title)
            sections.points(canvas, section.points)
            if isinstance(section, Escape):
                sections.deductions(canvas, section)
    return canvas.finish(page)
