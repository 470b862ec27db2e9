// Small drawing helpers, in pixels.

import { colours, font } from "./palette.js";

export const TURN = Math.PI * 2;

export function polygon(pen, x, y, radius, corners, { inner = 1, turn = -TURN / 4 } = {}) {
  pen.beginPath();
  for (let corner = 0; corner < corners; corner++) {
    const reach = radius * (corner % 2 ? inner : 1);
    const angle = turn + (corner * TURN) / corners;
    pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  pen.closePath();
}

export function disc(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

export function box(pen, x, y, width, height, radius) {
  const bend = Math.min(radius, width / 2, height / 2);
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + bend, y);
  pen.arcTo(right, y, right, bottom, bend);
  pen.arcTo(right, bottom, x, bottom, bend);
  pen.arcTo(x, bottom, x, y, bend);
  pen.arcTo(x, y, right, y, bend);
  pen.closePath();
}

export function paint(pen, fill, stroke, width) {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineJoin: "round", lineCap: "round" });
    pen.stroke();
  }
}

export function label(pen, text, x, y, size, colour, isOutlined = true) {
  Object.assign(pen, { font: font(size), textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { lineWidth: size / 4, strokeStyle: colours.void, fillStyle: colour });
  if (isOutlined) pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

export function skull(pen, x, y, radius, bone, holes) {
  disc(pen, x, y - radius * 0.15, radius * 0.85);
  pen.rect(x - radius * 0.5, y + radius * 0.3, radius, radius * 0.65);
  paint(pen, bone);
  for (const side of [-1, 1]) {
    disc(pen, x + side * radius * 0.36, y - radius * 0.05, radius * 0.25);
    pen.rect(x + side * radius * 0.18 - radius * 0.06, y + radius * 0.6, radius * 0.12, radius * 0.4);
    paint(pen, holes);
  }
}
