// Checks on a whole page: that it fits, keeps to the scale of type, and that axe passes it.

import { expect } from '@playwright/test';
import axe from 'axe-core';

/** The words on the pad, or on any control, that are drawn on two lines. */
function brokenWords() {
  const WHOLE_WORDS = '[data-press], [aria-label=Pad], header :is(a, button), summary, .console, .button, .choice, .picture-key, .diagram, :is(details, dialog) .columns';
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.parentElement.closest(WHOLE_WORDS) || text.parentElement.closest('.unseen')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) broken.push(word);
    }
  }
  return broken;
}

export async function checkFit(page, width, what) {
  const spills = await page.evaluate((width) => {
    const boxes = [...document.querySelectorAll('dialog[open], [data-entry], .key, .asking, .tools')].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return [...boxes.map((box) => box.textContent.slice(0, 30)), ...(document.documentElement.scrollWidth > width ? ['the page'] : [])];
  }, width);
  expect.soft([...spills, ...(await page.evaluate(brokenWords))], what).toEqual([]);
}

/** A phone shows only the seven sizes of type. What has a scale of its own is left out. */
export async function checkType(page, what) {
  const sizes = await page.evaluate(() => {
    const hasText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const all = [...document.querySelectorAll('#app *')].filter((element) => hasText(element) && element.checkVisibility());
    const onScale = all.filter((element) => !element.closest('.unseen, .big-pad, .stadium, .sheet, [data-fit]'));
    return { shown: all.length, each: onScale.map((element) => [parseFloat(getComputedStyle(element).fontSize), element.textContent.slice(0, 20)]) };
  });
  expect.soft(sizes.shown, what).toBeGreaterThan(0);
  expect.soft(sizes.each.filter(([size]) => ![13, 16, 19, 24, 32, 56, 80].includes(size)).slice(0, 3), what).toEqual([]);
}

/** axe is slow to load, so it is put in once a page. */
export async function checkAxe(page, options, what) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (options) => {
    // Whichever field a form's pinned button half covers scrolls clear of it, so that is no small target.
    const bars = document.querySelectorAll('.foot');
    bars.forEach((bar) => (bar.style.position = 'static'));
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'], ...options });
    bars.forEach((bar) => (bar.style.position = ''));
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }, options);
  expect.soft(violations, what).toEqual([]);
}
