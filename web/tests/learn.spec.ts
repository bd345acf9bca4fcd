import { button, expect, sow, test } from "./fixtures";

test("a lesson answers a wrong try, and is remembered once done", async ({ page }) => {
  const status = page.getByRole("status");
  await page.goto("/learn/sowing");
  for (const [letter, answer, next] of [
    ["A", "That is sowing!", "Continue"],
    ["F", "Your last seed fell in pit f, not in pit c.", "Try again"],
    ["E", "Well aimed!", "Continue"],
  ] as const) {
    await sow(page, letter);
    await expect(status).toContainText(answer);
    await expect(button(page, next)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await expect(page.locator(".lesson-steps")).toHaveAccessibleName(/^Step 3/);
  await sow(page, "E");
  await expect(page.getByRole("link", { name: "Next lesson" })).toHaveAttribute("href", "/learn/lap");
  await page.goto("/learn");
  await expect(page.getByText(/Lessons done: 1 of \d+/)).toBeVisible();
});
