import { expect, PAGE, test } from "./fixture.ts";

test("opens from file://", async ({ page }) => {
  await page.goto(PAGE);
  await expect(page).toHaveTitle(/Masume/);
});
