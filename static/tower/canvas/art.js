// Pictures for the canvas. Each SVG is loaded once, and rasterised once for each size.

import { pictureOf } from "../words.js";
import { redraw } from "./frames.js";
import { colours } from "./palette.js";

const images = new Map();
const rasters = new Map();
const MOST_RASTERS = 600; // resizing a window makes new ones

function imageOf(address) {
  if (!images.has(address)) {
    const image = Object.assign(new Image(), { src: address });
    image.addEventListener("load", redraw);
    image.addEventListener("error", () => setTimeout(() => images.delete(address), 2000));
    images.set(address, image);
  }
  return images.get(address);
}

export function preload(...ids) {
  for (const address of ids.map((id) => pictureOf(id))) if (address) imageOf(address);
}

function rasterOf(address, size, isWhite) {
  const key = `${address} ${size} ${isWhite}`;
  if (rasters.has(key)) return rasters.get(key);
  const image = imageOf(address);
  if (!image.complete || !image.naturalWidth) return null;
  const raster = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = raster.getContext("2d");
  pen.drawImage(image, 0, 0, size, size);
  if (isWhite) {
    Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: colours.ink });
    pen.fillRect(0, 0, size, size);
  }
  if (rasters.size > MOST_RASTERS) rasters.clear();
  rasters.set(key, raster);
  return raster;
}

/** Draws the first of the ids that has a picture, by its top left corner. */
export function drawArt(pen, ids, x, y, size, isWhite = false) {
  const address = pictureOf(...[ids].flat());
  const raster = address && rasterOf(address, Math.max(1, Math.round(size)), isWhite);
  if (raster) pen.drawImage(raster, Math.round(x), Math.round(y));
}
