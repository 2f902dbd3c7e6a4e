/** A PNG from an SVG, since the library that `akari render` uses for that cannot run on a site. */

const LEAST_WIDTH = 1200;
/** Phones refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** @param {string} svg In base 64. @returns {Promise<string>} Likewise. */
export async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml;base64,${svg}`;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  // Lines look even only at a whole scale.
  const scale = Math.min(Math.ceil(LEAST_WIDTH / width), Math.sqrt(MOST_PIXELS / width / height));
  const canvas = document.createElement("canvas");
  canvas.width = scale * width;
  canvas.height = scale * height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1];
}
