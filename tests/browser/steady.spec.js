// Nothing moves under the pointer, and nothing happens out of sight.

import { FIVE, button, centre, expect, expectLink, marked, regionsLink, said, square, stones, test, toggle } from "./support/fixtures.js";

const CONTROLS = ".game:not([hidden]) :is(button, input, select, textarea)";
const SEVERAL = ["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"];

/** Runs in the browser. The controls of the open game, each with a name that outlasts a press. */
function survey(selector) {
  const controls = [...globalThis.document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  // One square, one pick and one colour stand for the rest.
  const groupOf = (one) => one.closest("[role=grid], #move-list, #brush");
  const isSample = (one) => !groupOf(one) || one === controls.filter((other) => groupOf(other) === groupOf(one)).at(-1);
  return controls.filter(isSample).map((one) => {
    const name = groupOf(one)?.id || one.id || (one.name ? `${one.name}=${one.value}` : `${one.form.id} button`);
    const place = (groupOf(one)?.closest(".wood") ?? groupOf(one) ?? one).getBoundingClientRect();
    one.dataset.name = name;
    const canPress = one.ariaDisabled !== "true" && !(one.type === "radio" && one.checked);
    return { name, canPress, box: [place.x, place.y, place.width, place.height].map(Math.round).join() };
  });
}

/** Runs in the browser. What should be in sight, and is not. */
function outOfSight() {
  const { document, innerHeight } = globalThis;
  const game = document.querySelector(".game:not([hidden])");
  const table = game.querySelector(".table").getBoundingClientRect();
  const isCovered = (box) => box.top < table.bottom - 1 && box.left < table.right;
  const faults = [...game.querySelectorAll(".status, .note, .scroller:has(.hintQueen, .hintCross, .toBlame)")].filter(
    (one) => one.scrollHeight > one.clientHeight + 1,
  );
  const complaints = [...game.querySelectorAll(".complaint:not(:empty)")].filter((one) => {
    const box = one.getBoundingClientRect();
    const isAnswer = one.closest(".card").contains(document.activeElement) && document.activeElement.type === "submit";
    return isAnswer && (isCovered(box) || box.bottom > innerHeight + 1) && !game.querySelector(".status").innerText.includes(one.innerText);
  });
  const isTableOut = table.top < -1 || table.bottom > innerHeight + 1;
  return [...(isTableOut ? ["the table"] : []), ...[...faults, ...complaints].map((one) => one.id || one.className)];
}

const SCENES = {
  Zhangqi: { link: "#zhangqi?numbers=1,2,3,4,5,6,7,8,9&moves=5,1,2,3&redo=4", text: "5 1 2" },
  "an N-Queens puzzle": { link: "#queens?daily=on" },
  "an N-Queens board": { link: "#queens?n=8&queens=0-0", text: "1Q2/3Q/Q3/2Q1" },
  "a region puzzle": { link: regionsLink(FIVE), text: SEVERAL.join("\n") },
  "the editor": { link: regionsLink(SEVERAL, "&make=on"), text: FIVE.join("\n") },
};

/** The links and the presses that give a control something to do. */
const PRELUDES = [
  [/apply-hint/, (game) => [`${game}-hint`]],
  [/(queens|regions)-undo/, (game) => [`${game}-board`]],
  [/(queens|regions)-redo/, (game) => [`${game}-undo`]],
  [/previous|keep/, () => ["next", "next"]],
  [/machine-go/, () => ["to-start", "step-on"]],
  [/earlier-draft/, (game) => [`${game}-board`, `${game}-clear`]],
  [/cancel-count/, () => ["#queens?n=22", "count"]],
  [/fill|finish/, () => [regionsLink(["A...", "B...", "C...", "D..."], "&make=on")]],
];

/** As a person does: without scrolling to it first. */
async function press(page, name, text) {
  const control = page.locator(`.game:not([hidden]) [data-name="${name}"]`).last();
  const tag = await control.evaluate((one) => one.localName);
  if (tag === "select") return control.selectOption(name.includes("stars") ? "2" : "9");
  if (tag === "textarea") return control.fill(text);
  const { x, y, width, height } = await control.boundingBox();
  return page.mouse.click(x + width / 2, y + height / 2);
}

for (const viewport of [{ width: 360, height: 720 }, { width: 1280, height: 720 }]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, serverFlags: "--threads 1 --max-job-seconds 0" });

    for (const [scene, { link, text }] of Object.entries(SCENES)) {
      test(`no control of ${scene} moves another, or acts out of sight`, async ({ page, network }) => {
        const [, game] = /#(\w+)/.exec(link);
        const controls = () => page.evaluate(survey, CONTROLS);
        const mode = () => page.locator(`#${game}-game`).getAttribute("data-mode");
        const canPress = async (name) => (await controls()).find((one) => one.name === name)?.canPress;
        // At the window's edge, where an answer beneath it would be lost.
        const scrollTo = (name) =>
          page.locator(`#${game}-game [data-name="${name}"]`).last().evaluate((one) => one.closest(".table") || one.scrollIntoView(false));
        async function open(address) {
          await page.goto(address);
          await expect(page.locator(`#${game}-game .table`)).toBeVisible();
          await network.settled();
        }
        page.on("filechooser", () => {});
        await open(link);
        const firstMode = await mode();

        for (const { name } of (await controls()).filter((one) => one.canPress || !one.name.includes("="))) {
          if ((await mode()) !== firstMode || !(await canPress(name))) await open(link);
          // A radio button that an earlier press has chosen.
          if (name.includes("=") && !(await canPress(name))) continue;
          for (const step of PRELUDES.find(([pattern]) => pattern.test(name))?.[1](game) ?? []) {
            if (step.startsWith("#")) await open(step);
            else await page.locator(`#${game}-game [data-name="${step}"]`).last().dispatchEvent("click");
          }
          await expect.poll(() => canPress(name), name).toBe(true);
          await scrollTo(name);
          const before = await controls();
          await press(page, name, text);
          await network.settled();

          const after = new Map((await controls()).map((one) => [one.name, one.box]));
          const moved = before.filter((one) => (after.get(one.name) ?? one.box) !== one.box).map((one) => one.name);
          // The two modes of N-Queens have different controls, so there only the one under the pointer must stay.
          const mayMove = game === "queens" && (await mode()) !== firstMode;
          expect(moved.filter((one) => !mayMove || one === name), `moved by ${name}`).toEqual([]);
          expect(await page.evaluate(outOfSight), `after ${name}`).toEqual([]);
          if (name === "cancel-count" || name === "watch") await open(link);
        }
      });
    }

    test("a double click does its first click's work, and nothing else", { tag: "@firefox" }, async ({ page }) => {
      await page.goto("#queens?n=4&queens=0-1");
      await button(page, "Hint").click();
      await button(page, "Do it").dblclick();
      await expectLink(page, /queens=0-1,1-3$/);

      await page.goto("#queens?n=4&puzzle=easy&given=0-1&blocked=0-1");
      await button(page, "Explore this board").dblclick();
      await expectLink(page, /^#queens\?n=4&blocked=0-1$/);
      await expect(said(page)).toContainText("Place 4");

      await page.goto(regionsLink(FIVE));
      await button(page, "Daily puzzle").dblclick();
      await expectLink(page, /day=.*map=[a-z]+$/);
    });

    test("Zhangqi's totals, board and step buttons are seen together", { tag: "@firefox" }, async ({ page }) => {
      await page.goto("#zhangqi?you=both&moves=2,40,39,11");
      await button(page, "One pick back").dblclick();
      await expect(stones(page)).toHaveCount(2);
      for (const part of ["#black-total", "#white-total", "#zhangqi-board", "#step-back"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
    });

    test("a large board fits, or shows where it scrolls, and a hint shows all of it", { tag: "@firefox" }, async ({ page }) => {
      await page.goto(`#queens?n=20&blocked=${[...Array(19).keys()].map((column) => `19-${column}`)}`);
      await expect(square(page, 20, 20)).toBeInViewport({ ratio: 0.9 });
      await toggle(page, "Larger squares").check();
      await expect(page.locator("#queens-wood")).toHaveAttribute("data-more", "right bottom");
      await expect(square(page, 20, 20)).not.toBeInViewport();
      await button(page, "Hint").click();
      await expect(marked(page, "hint: a queen goes here")).toBeInViewport({ ratio: 0.9 });
      await button(page, "Do it").click();
      await expect(page.locator("#queens-wood")).toHaveAttribute("data-more", "left top");
      await expect(marked(page, "queen")).toBeInViewport({ ratio: 0.9 });
    });

    test("a square that is pressed during a hint stays under the pointer as the squares grow again", { tag: "@firefox" }, async ({ page }) => {
      await page.goto(`#queens?n=24&blocked=${[...Array(23).keys()].map((column) => `23-${column}`)}`);
      await toggle(page, "Larger squares").check();
      await button(page, "Hint").click();
      await expect(button(page, "Do it")).toBeEnabled();
      const { x, y } = await centre(page, [5, 9]);
      for (const queens of [1, 0]) {
        await page.mouse.click(x, y);
        await expect(marked(page, "queen")).toHaveCount(queens);
      }
    });

    test("a text area that gets the focus is not behind the board", { tag: "@firefox" }, async ({ page }) => {
      await page.goto("#regions?make=on");
      await page.locator("#copy").focus();
      await page.locator("#choose-picture").focus();
      await page.keyboard.press("Shift+Tab");
      const { x, y } = await page.locator("#import-text").boundingBox();
      expect(await page.evaluate(`document.elementFromPoint(${x + 20}, ${y + 20}).id`)).toBe("import-text");
    });
  });
}

const REPEATED = [
  ["#queens?n=8", ["next", "next", "previous", "watch", "search-step", "search-step", "search-close", "count"]],
  ["#zhangqi?you=both&moves=2,40,39,11", ["step-back", "step-back", "step-on", "to-start", "to-end", "zhangqi-undo"]],
  [regionsLink(FIVE), ["regions-hint", "regions-apply-hint", "regions-hint", "regions-undo", "regions-new-puzzle"]],
];

for (const viewport of [{ width: 360, height: 640 }, { width: 390, height: 664 }, { width: 740, height: 360 }]) {
  test(`at ${viewport.width}×${viewport.height}, a button that is pressed again and again is by the board, and nothing scrolls`, async ({ page, network }) => {
    await page.setViewportSize(viewport);
    for (const [link, ids] of REPEATED) {
      await page.goto(link);
      await page.evaluate("scrollTo(0, 0)");
      for (const part of [".status", ".wood"]) await expect(page.locator(`.game:not([hidden]) ${part}`)).toBeInViewport({ ratio: 1 });
      await page.evaluate("scrollTo(0, 70)");
      for (const id of ids) {
        const control = page.locator(`#${id}`);
        await expect(control).toBeEnabled();
        if (id === "count") await control.scrollIntoViewIfNeeded();
        await expect(control).toBeInViewport({ ratio: 1 });
        const scrolled = await page.evaluate("scrollY");
        await control.evaluate((one) => one.click());
        await network.settled();
        expect(await page.evaluate("scrollY"), id).toBe(scrolled);
      }
    }
  });
}

test.describe("on a phone that is too short to keep the board in view", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a complaint shows without scrolling, and a second tap on a form's button misses the board that it brought into view", async ({ page }) => {
    await page.goto("#zhangqi?you=both");
    const play = button(page, "Play Catch-Up");
    await page.getByLabel("Catch-Up: the numbers").fill("many");
    await play.evaluate((one) => one.scrollIntoView(false));
    const scrolled = await page.evaluate("scrollY");
    await play.tap();
    await expect(page.getByText("A board has from 1 to 64 numbers.")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate("scrollY")).toBe(scrolled);

    // Both taps are sent from the page, so that a slow machine cannot part them.
    await page.getByLabel("Catch-Up: the numbers").fill("12");
    await play.evaluate((one) => {
      const { document, PointerEvent } = globalThis;
      for (const [target, clientX] of [[one, 300], [document.querySelector("#zhangqi-board button"), 325]]) {
        for (const type of ["pointerdown", "click"]) {
          target.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, pointerType: "touch", detail: 1, clientX }));
        }
      }
    });
    await expectLink(page, /numbers=1,2,/);
    await expect(page.locator("#zhangqi-board")).toBeInViewport({ ratio: 1 });
    await expect(stones(page)).toHaveCount(0);
  });
});

test("a key that is held down never writes to the history as often as Safari forbids", async ({ page }) => {
  await page.goto("#queens?n=4");
  const writes = await square(page, 1, 1).evaluate((one) => {
    const { history } = globalThis;
    const push = history.pushState.bind(history);
    let count = 0;
    history.pushState = (...entry) => push(...entry, count++);
    for (let repeat = 0; repeat < 151; repeat++) one.click();
    return count;
  });
  expect(writes).toBeLessThan(70);
  await expectLink(page, /queens=0-0$/);
});
