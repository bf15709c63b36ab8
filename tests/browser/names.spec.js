// Taking names: a club's newcomers, a competition's teams and a match's line-ups.

import { expect, test } from '../support/fixtures.js';

async function startClub(organiser, members) {
  await organiser.setUp(members.join('\n'), null, 'A club');
  await organiser.button('Start the club').click();
  await organiser.button('Make the next round').waitFor();
  return organiser.page.getByLabel('A newcomer’s name');
}

test('pasted newcomers are each a member, and one who is only typed is in the next round', async ({ page, organiser }) => {
  const box = await startClub(organiser, ['Ann', 'Bob']);
  await box.fill('Cy\nDi\nEd');
  await expect(page.getByRole('group', { name: 'The register' }).getByRole('checkbox')).toHaveCount(5);
  await box.fill('Flo');
  await organiser.button('Make the next round').click();
  await expect(page.getByRole('region', { name: /^Board \d$/ })).toHaveCount(3);
  expect((await organiser.file()).teams).toEqual(['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']);
});

test('newcomers who do not all fit, or cannot be told apart, stay in the box and hold up the round', async ({ page, organiser }) => {
  const box = await startClub(organiser, Array.from({ length: 62 }, (_, place) => `Member ${place}`));
  await box.fill('Cy\nDi\nEd');
  await organiser.button('Make the next round').click();
  await expect(page.getByText('That is 3 newcomers, and the club has room for only 2 more.')).toBeVisible();
  await expect(box).toHaveValue('Cy\nDi\nEd');
  await box.fill('Okafor, Maya\nReed, Tom');
  await organiser.button('Make the next round').click();
  await expect(page.getByText('Say where the names are in that list.')).toBeVisible();
  await expect(page.getByRole('region', { name: /^Board \d$/ })).toHaveCount(0);
  await organiser.button(/^Each line is one name/).click();
  await expect(box).toHaveValue('');
  expect((await organiser.file()).teams.slice(62)).toEqual(['Okafor, Maya', 'Reed, Tom']);
});

test('Enter in a team’s name never makes the fixtures', async ({ page, organiser }) => {
  await organiser.setUp('Otters\nVoles');
  await page.getByLabel('Team 2', { exact: true }).press('Enter');
  await expect(page.getByLabel('Add names')).toBeFocused();
  await page.keyboard.type('Hares\n');
  await expect(page.getByLabel('Team 3', { exact: true })).toHaveValue('Hares');
});
