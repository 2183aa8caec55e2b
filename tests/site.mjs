/** The folder that holds index.html and pkg/. MASUME_RELEASE=1 tests the committed release. */
export const SITE = new URL(process.env.MASUME_RELEASE ? "../" : "../build/", import.meta.url);
export const PAGE = new URL("index.html", SITE).href;
