/** Each month's names in English and across the Arab world, parted by commas. */
export const monthNames = [
  'january, jan, يناير, كانون الثاني, جانفي',
  'february, feb, فبراير, شباط, فيفري',
  'march, mar, مارس, آذار',
  'april, apr, أبريل, نيسان, أفريل',
  'may, مايو, أيار, ماي',
  'june, jun, يونيو, يونيه, حزيران, جوان',
  'july, jul, يوليو, يوليه, تموز, يوليوز, جويلية',
  'august, aug, أغسطس, آب, غشت, أوت',
  'september, sept, sep, سبتمبر, أيلول, شتنبر',
  'october, oct, أكتوبر, تشرين الأول',
  'november, nov, نوفمبر, تشرين الثاني, نونبر',
  'december, dec, ديسمبر, كانون الأول, دجنبر',
];
