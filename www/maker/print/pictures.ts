// Pictures in and out: the logo, and the grid as a PNG.

const DOTS_PER_INCH = 300;
const CSS_PIXELS_PER_INCH = 96;
/** A small grid is drawn at least this long, so that it may be enlarged on a page. */
const LEAST_INCHES = 6;

/** The logo's place at 550 dpi. Even as noise, a JPEG of this size is within a document's limit. */
const LOGO = { width: 1000, height: 440 };
/** A photograph is far smaller as a JPEG. */
const MAX_PNG_URL_LENGTH = 200_000;
const MAX_LOGO_BYTES = 30 << 20;

/** The signature and the IHDR chunk, after which a pHYs chunk may stand. */
const PNG_HEADER_BYTES = 33;
/** A pHYs chunk of 11,811 dots a metre, with its CRC. Word and PowerPoint size a picture by it. */
const PHYS_300_DPI = [
  ...[0, 0, 0, 9, 0x70, 0x48, 0x59, 0x73],
  ...[0, 0, 0x2e, 0x23, 0, 0, 0x2e, 0x23, 1],
  ...[0x78, 0xa5, 0x3f, 0x76],
];

/** Redraws a picture of any kind, so that only its pixels are kept: no script, link or location. */
export async function logoFrom(file: File): Promise<string> {
  if (file.size > MAX_LOGO_BYTES) throw new Error("the picture is too large");
  const image = await load(file);
  const fit = Math.min(LOGO.width / image.width, LOGO.height / image.height);
  const canvas = draw(image, file.type === "image/svg+xml" ? fit : Math.min(1, fit));
  const png = canvas.toDataURL("image/png");
  return png.length <= MAX_PNG_URL_LENGTH ? png : canvas.toDataURL("image/jpeg", 0.85);
}

export async function pngFrom(svg: string): Promise<Blob> {
  const image = await load(new Blob([svg], { type: "image/svg+xml" }));
  const least = (LEAST_INCHES * DOTS_PER_INCH) / Math.max(image.width, image.height);
  const canvas = draw(image, Math.max(DOTS_PER_INCH / CSS_PIXELS_PER_INCH, least));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the canvas gave no picture");
  const [header, rest] = [png.slice(0, PNG_HEADER_BYTES), png.slice(PNG_HEADER_BYTES)];
  return new Blob([header, new Uint8Array(PHYS_300_DPI), rest]);
}

/** An SVG that is loaded as an image runs no script and makes no request. */
async function load(picture: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(picture);
  });
  await image.decode();
  return image;
}

/** On white, as it will be on paper. */
function draw(image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("there is no canvas");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
