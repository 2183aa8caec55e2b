// What comes out of the printer, read with poppler.

import { execFileSync } from "node:child_process";

const poppler = (input, ...command) =>
  execFileSync(command[0], command.slice(1), { input, maxBuffer: 1 << 28 });

/** Prints as a browser does by default: without backgrounds. */
export async function printed(page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  // Firefox names a glyph by its first code point, which for some kanji is a radical's.
  const text = String(poppler(pdf, "pdftotext", "-raw", "-", "-")).replace(
    /\p{Radical}/gu,
    (radical) => radical.normalize("NFKC"),
  );
  const [, width, height] = /Page size: +([\d.]+) x ([\d.]+)/.exec(poppler(pdf, "pdfinfo", "-"));
  return {
    /** The text of each page, without spaces. */
    pages: text
      .split("\f")
      .slice(0, -1)
      .map((one) => one.replace(/\s/g, "")),
    /** In millimetres. */
    size: [width, height].map((points) => Math.round((points * 25.4) / 72)),
    pictures:
      String(poppler(pdf, "pdfimages", "-list", "-")).match(/^ +\d+ +\d+ image /gm)?.length ?? 0,
    /** The first page as a PNG. */
    png: (dpi) => poppler(pdf, "pdftoppm", "-r", String(dpi), "-singlefile", "-png", "-"),
    /** The red, green and blue of each pixel of the first page. */
    pixels() {
      const ppm = poppler(pdf, "pdftoppm", "-r", "40", "-singlefile", "-");
      return ppm.subarray(ppm.indexOf("\n255\n") + 5);
    },
  };
}

/** The share of pixels that are exactly the grey `level`. */
export function share(pixels, level) {
  return pixels.filter((value) => value === level).length / pixels.length;
}
