export const genders = ['male', 'female'] as const;
export type Gender = (typeof genders)[number];

export const sections = ['head', 'abdomen', 'limps'] as const;
export type Section = (typeof sections)[number];

export const organsOf = {
  head: ['forehead', 'eyes', 'nose', 'mouth', 'cheeks', 'ears', 'neck'],
  abdomen: ['chest', 'belly'],
  limps: ['arms', 'hands', 'upperLegs', 'lowerLegs'],
} as const;
export type Organ = (typeof organsOf)[Section][number];

export const organs: Organ[] = sections.flatMap((section) => organsOf[section]);

export function sectionOf(organ: Organ): Section {
  return sections.find((section) => organsOf[section].some((one) => one === organ)) ?? 'head';
}

/** What the calls name an organ. Screens' addresses use the organ itself. */
export function regionOf(organ: Organ): string {
  if (organ === 'upperLegs') return 'legs';
  return organ === 'lowerLegs' ? 'feet' : organ;
}

export const genderNamed = (name: string | undefined): Gender | undefined =>
  genders.find((gender) => gender === name);

export const sectionNamed = (name: string | undefined): Section | undefined =>
  sections.find((section) => section === name);

/** Takes either of an organ's names. */
export function organNamed(section: Section, name: string | undefined): Organ | undefined {
  return organsOf[section].find((organ) => organ === name || regionOf(organ) === name);
}
