import { FIVE, button, drag, expect, expectLink, marked, menu, names, radio, regionRows, regionsLink, said, square, test, toggle } from "./support/fixtures.js";
import { STYLES, cleanScene, picture, roughScene } from "./support/pictures.js";
import { randomRegions, seeded } from "./support/random.js";

const status = (page) => page.locator("#regions-status");
const brush = (page, letter) => radio(page, "The region to paint", letter);
const rowsOf = (n, regions) => regions.map((region) => String.fromCharCode(65 + region)).join("").match(new RegExp(`.{${n}}`, "g"));

test("regions are painted and filled in, and the verdict follows each change", { tag: "@firefox" }, async ({ page }) => {
  await page.goto(regionsLink(FIVE));
  await radio(page, "What to do", "Make a puzzle").check();
  await expect(status(page)).toHaveText("Paint 5 regions.");
  await menu(page, "Board size").selectOption("4");
  for (const [row, letter] of [..."ABCD"].entries()) {
    await brush(page, letter).check();
    await drag(page, [row + 1, 1], [row + 1, 3]);
    await expect(status(page)).toHaveText(row < 3 ? `Regions: ${row + 1} of 4.` : "Squares to paint: 4.");
  }
  await button(page, "Fill the rest").click();
  await expect(status(page)).toHaveText("Several solutions.");
  await expect(marked(page, "queen")).toHaveCount(4);
  await expect(marked(page, "queen of the second solution")).toHaveCount(4);

  await brush(page, "B").check();
  await square(page, 1, 2).click();
  await expect(status(page)).toContainText("One solution · ");
  await expect(marked(page, "queen")).toHaveCount(0);
  await toggle(page, "Show the solution").check();
  await expect(marked(page, "queen")).toHaveCount(4);
  await square(page, 1, 3).click();
  await expect(status(page)).toHaveText("No solution.");
  await expect(button(page, "Play it")).toBeDisabled();
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Play it").click();
  await expect(status(page)).toHaveText("Place 4 queens.");
  expect(await regionRows(page)).toEqual(["ABAA", "BBBB", "CCCC", "DDDD"]);
});

for (const [fault, rows] of [["Several solutions.", ["FFFFFF", "BBBBBB", "DDDDDD", "AAAAAA", "EEEEEE", "CCCCCC"]], ["No solution.", ["EDCCC", "CCCCC", "BBBBB", "BBBAA", "AAAAA"]]]) {
  test(`Repair mends “${fault}”, marks what it changed, and keeps the painter's colours`, { tag: "@routes" }, async ({ page }) => {
    await page.goto(regionsLink(rows, "&make=on"));
    await expect(status(page)).toHaveText(fault);
    await button(page, "Repair").dblclick();
    await expect(status(page)).toContainText("One solution");
    const after = await regionRows(page);
    const changed = rows.flatMap((row, r) => [...row].flatMap((letter, c) => (after[r][c] === letter ? [] : `r${r + 1}c${c + 1}`)));
    expect(await names(marked(page, "repainted"))).toEqual(changed);
    await button(page, "Undo").click();
    expect(await regionRows(page)).toEqual(rows);
  });
}

test("pasted text opens in the editor, or is refused in the player's words", { tag: "@routes" }, async ({ page }) => {
  await page.goto(regionsLink(FIVE));
  async function load(text) {
    await page.getByLabel("Paste a screenshot").fill(text);
    await button(page, "Load text").click();
  }
  for (const [text, complaint] of [
    ["AABB\nAABB\nCCCC\nCCCC", "This one has 3."],
    ["AB\nAB", "from 4 to 32 rows"],
    ["AABB\nAAB\nCCDD\nCCDD", "Row 2 is not as long"],
    ["https://puzz.link/p?starbattle/5/5/1/000", "not a whole Star Battle puzzle"],
    ["#regions?n=5&map=abb", "That link is damaged."],
  ]) {
    await load(text);
    await expect(said(page)).toContainText(complaint);
  }
  expect(await regionRows(page)).toEqual(FIVE);

  await load(`Try https://example.org/${regionsLink(["AABB", "ACBB", "CCDB", "CDDD"])} before lunch!`);
  await expect(status(page)).toHaveText("Place 4 queens.");
  await load("\r\n7 7 12 12\r\n7 3 3 12\r\n7 3 40 12\r\n3 3 40 40\r\n");
  await expect(said(page)).toContainText("Check it against the original.");
  await button(page, "Copy grid").click();
  await expect(page.getByLabel("Paste a screenshot")).toHaveValue("AABB\nACCB\nACDB\nCCDD");
});

test("a chosen PNG or JPEG file is read", { tag: "@firefox" }, async ({ page }) => {
  const random = seeded(100);
  const style = STYLES["thin lines and heavy borders"];
  await page.goto("#regions?make=on");
  for (const [n, scene] of [[6, cleanScene()], [12, roughScene(12, random)]]) {
    const regions = randomRegions(n, random);
    await page.locator("#picture").setInputFiles(picture({ n, regions, style, ...scene }));
    await expect.poll(() => regionRows(page)).toEqual(rowsOf(n, regions));
    await expect(said(page)).toContainText("Check it against the picture");
    await expect(button(page, "The picture that it was read from")).toBeInViewport();
  }
});

test("a picture is in view with its reading on any screen, can be enlarged, and keeps its colours in play", async ({ page }) => {
  const regions = [...FIVE.join("")].map((letter) => "ABCDE".indexOf(letter));
  const file = picture({ n: 5, regions, style: STYLES["flat colours"], ...cleanScene() });
  const original = button(page, "The picture that it was read from");
  const colours = () => page.locator("#regions-board button").evaluateAll((all) => all.map((one) => one.style.cssText));
  await page.goto("#regions?make=on");
  for (const [width, height] of [[360, 640], [740, 360], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    await button(page, "Clear").click();
    await button(page, "Choose a picture").scrollIntoViewIfNeeded();
    await page.locator("#picture").setInputFiles(file);
    await expect(said(page)).toContainText("ready to play");
    for (const part of [original, page.locator("#regions-board")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await original.click();
  await button(page, "Close the picture").dblclick();
  await expect(button(page, "Close the picture")).toBeHidden();
  expect(await regionRows(page)).toEqual(FIVE);
  const read = await colours();
  await button(page, "Play it").click();
  await expect(status(page)).toHaveText("Place 5 queens.");
  expect(await colours()).toEqual(read);
});

test("a pasted screenshot of this very page is read", async ({ page }) => {
  const rows = rowsOf(20, randomRegions(20, seeded(5)));
  await page.goto(regionsLink(rows, "&queens=3-4,9-12"));
  await toggle(page, "Letters").check();
  const bytes = [...(await page.screenshot())];
  await page.goto(regionsLink(FIVE));
  await page.locator("body").evaluate((body, png) => {
    const clipboardData = new globalThis.DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(png)], "image.png", { type: "image/png" }));
    body.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, bytes);
  await expect.poll(() => regionRows(page)).toEqual(rows);
  await expectLink(page, /queens=3-4,9-12(&|$)/);
  // Its region's letter is no cross.
  await expect(square(page, 1, 1)).not.toHaveAccessibleName(/crossed/);
});

test("a screenshot's queens and crosses are read, for the next hint, and the solution is not given away", async ({ page }) => {
  await page.goto(regionsLink(["ABAA", "BBBB", "CCCC", "DDDD"], "&make=on"));
  await toggle(page, "Show the solution").check();
  const regions = [...FIVE.join("")].map((letter) => "ABCDE".indexOf(letter));
  const file = picture({ n: 5, regions, marks: ["cross", "queen"], style: STYLES["white lines"], ...cleanScene() });
  await page.locator("#picture").setInputFiles(file);
  await expect(said(page)).toContainText("ready to play");
  expect(await names(marked(page, "queen"))).toEqual(["r1c2"]);
  await button(page, "Play it").click();
  await expectLink(page, /queens=0-1&blocked=0-0$/);
  await button(page, "Hint").click();
  await expect(button(page, "Do it")).toBeEnabled();
});

test("a picture without a board, or a file that is no picture, says so and changes nothing", async ({ page }) => {
  const others = [];
  for (const link of ["#zhangqi?moves=2,5", "#queens?n=8"]) {
    await page.goto(link);
    await expect(page.getByRole("grid")).toBeVisible();
    others.push([await page.screenshot(), "No board was found"]);
  }
  for (const [buffer, complaint] of [others[0], [Buffer.from("not a picture"), "could not be read as a picture"], others[1]]) {
    await page.goto(regionsLink(FIVE));
    await page.locator("#picture").setInputFiles({ name: "file.png", mimeType: "image/png", buffer });
    await expect(said(page)).toContainText(complaint);
    expect(await regionRows(page)).toEqual(FIVE);
  }
});
