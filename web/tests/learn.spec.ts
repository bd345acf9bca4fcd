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

test("a phone tells a lesson's idea first, and a desktop shows it with the outline @server", async ({ page }) => {
  const idea = page.getByText("One lap uses 11");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/learn/kroo-counting");
  await expect(idea).toBeVisible();
  await button(page, "Continue").click();
  await sow(page, "E");
  await expect(page.getByRole("status")).toContainText("Its 15 seeds end in pit c.");
  await expect(idea).toBeHidden();

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(idea).toBeVisible();
  const outline = page.getByRole("navigation", { name: "The course" });
  await expect(outline.getByRole("link", { name: "Counting a kroo" })).toHaveAttribute("aria-current", "page");
  await outline.getByRole("link", { name: "Players’ words" }).click();
  await expect(page.getByRole("term").filter({ hasText: "Kroo" })).toBeVisible();
});
