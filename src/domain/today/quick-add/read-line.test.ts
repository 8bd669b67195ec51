import { expect, test } from 'vitest';
import { readLine } from './read-line.ts';

// Model-written. Today is Tuesday 9 March 2027, which is 1 Shawwal 1448. Each row is a line, and after
// the bar its name and what is read. A row with no bar must be left as it is.

const english = `
Renew passport Thursday at 5 | Renew passport; 03-11; 17:00
Renew passport on Thursday | Renew passport; 03-11
Thursday at 5 renew passport | renew passport; 03-11; 17:00
Call Sara tomorrow | Call Sara; 03-10
Tomorrow: call Sara | call Sara; 03-10
Call Sara tomorrow at 9 | Call Sara; 03-10; 09:00
Call Sara at 9 tomorrow | Call Sara; 03-10; 09:00
Call Sara tomorrow 14:30 | Call Sara; 03-10; 14:30
Slides for tomorrow | Slides; 03-10
Pay the bill today | Pay the bill; 03-09
Pack tonight at 9pm | Pack; 03-09; 21:00
Dentist the day after tomorrow | Dentist; 03-11
Report by Friday | Report; 03-12
Report, due Friday. | Report; 03-12
Gym this Saturday | Gym; 03-13
Gym Tuesday | Gym; 03-16
Review next Thursday | Review; 03-18
Review next Monday | Review; 03-15
Review on wed | Review; 03-10
Visit Omar on Friday with the children | Visit Omar with the children; 03-12
Follow up in 3 days | Follow up; 03-12
Follow up in a week | Follow up; 03-16
Follow up in two weeks | Follow up; 03-23
Follow up in a fortnight | Follow up; 03-23
Service the car in 6 months | Service the car; 09-09
Renew the lease in a year | Renew the lease; 2028-03-09
Plan the trip next week | Plan the trip; 03-14
Plan the trip next month | Plan the trip; 04-01
Send invoices by the end of the month | Send invoices; 03-31
Tidy up by end of week | Tidy up; 03-13
Exam 15 March | Exam; 03-15
Exam on the 15th of March | Exam; 03-15
Exam March 15 | Exam; 03-15
Exam on March 15, 2028 | Exam; 2028-03-15
Exam Mar 1st | Exam; 2028-03-01
Party 29 Feb | Party; 2028-02-29
Flight 3 May at 06:40 | Flight; 05-03; 06:40
Flight 2027-06-01 | Flight; 06-01
Flight on 01/06/2027 | Flight; 06-01
Rent on the 1st | Rent; 04-01
Fast 9 Dhul Hijjah | Fast; 05-15
Lunch at noon | Lunch; 12:00
Run at 6am | Run; 06:00
Run at 6:15 a.m. | Run; 06:15
Call at 12am | Call; 00:00
Tea at 7 in the evening | Tea; 19:00
Meet at 10:30 near the gate | Meet near the gate; 10:30
Walk every day | Walk; FREQ=DAILY
Walk daily | Walk; FREQ=DAILY
Walk daily at 7 | Walk; 07:00; FREQ=DAILY
Stretch every morning | Stretch; FREQ=DAILY
Water the plants every other day | Water the plants; FREQ=DAILY;INTERVAL=2
Water the plants every 3 days | Water the plants; FREQ=DAILY;INTERVAL=3
Call Mum every Friday | Call Mum; FREQ=WEEKLY;BYDAY=FR
Call Mum on Fridays | Call Mum; FREQ=WEEKLY;BYDAY=FR
Fast every Monday and Thursday | Fast; FREQ=WEEKLY;BYDAY=MO,TH
Swim on Mondays and Wednesdays | Swim; FREQ=WEEKLY;BYDAY=MO,WE
Gym every Mon, Wed, Fri at 6pm | Gym; 18:00; FREQ=WEEKLY;BYDAY=MO,WE,FR
Bins every other Tuesday | Bins; FREQ=WEEKLY;INTERVAL=2;BYDAY=TU
Stand-up every weekday | Stand-up; FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
Review every week | Review; FREQ=WEEKLY
Haircut every 4 weeks | Haircut; FREQ=WEEKLY;INTERVAL=4
Budget monthly | Budget; FREQ=MONTHLY
Rent on the 25th of every month | Rent; FREQ=MONTHLY;BYMONTHDAY=25
Rent every month on the 1st | Rent; FREQ=MONTHLY;BYMONTHDAY=1
Save on the last day of every month | Save; FREQ=MONTHLY;BYMONTHDAY=-1
Check-up every year on 2 April | Check-up; 04-02; FREQ=YEARLY
Run 3 times a week | Run; 3/week
Run twice a week | Run; 2/week
Visit Grandpa once a month | Visit Grandpa; 1/month
Read a juz every day in Ramadan | Read a juz; RSCALE=ISLAMIC-UMALQURA;FREQ=DAILY;BYMONTH=9
Watch "The Day After Tomorrow" on Friday | Watch "The Day After Tomorrow"; 03-12
Prepare for Friday prayer tomorrow | Prepare for Friday prayer; 03-10
Look for deals for Black Friday
Prepare Sunday school
Read the Sunday Times
Write the weekly report
Daily notes template
Read today's paper
Read notes from Monday
Reply to the mail of last Friday
Look at 5 flats
Add 1/2 cup of sugar
Read John 3:16
Ask whether 2 may come
March 10 miles with the scouts
Buy sun cream
Learn Spanish in 30 days course
Book for 31 June
Watch "Tomorrow"
Run 9 times a week
Tomorrow
Every day`;

const arabic = `
تجديد الجواز الخميس الساعة ٥ | تجديد الجواز; 03-11; 17:00
الخميس الساعة ٥ تجديد الجواز | تجديد الجواز; 03-11; 17:00
تجديد الجواز يوم الخميس | تجديد الجواز; 03-11
تجديد الجواز الخميس | تجديد الجواز; 03-11
الاتصال بسارة غدًا | الاتصال بسارة; 03-10
الاتصال بسارة غداً | الاتصال بسارة; 03-10
الاتصال بسارة غدا | الاتصال بسارة; 03-10
بكرة أكلم سارة | أكلم سارة; 03-10
أكلم سارة بكره الساعة 9 | أكلم سارة; 03-10; 09:00
أروح السوق باكر | أروح السوق; 03-10
دفع الفاتورة اليوم | دفع الفاتورة; 03-09
ادفع الفاتورة النهاردة | ادفع الفاتورة; 03-09
تجهيز الحقيبة الليلة | تجهيز الحقيبة; 03-09
طبيب الأسنان بعد غد | طبيب الأسنان; 03-11
طبيب الأسنان بعد بكرة | طبيب الأسنان; 03-11
المتابعة بعد ٣ أيام | المتابعة; 03-12
المتابعة بعد ثلاثة أيام | المتابعة; 03-12
المتابعة بعد يومين | المتابعة; 03-11
المتابعة بعد ١٥ يومًا | المتابعة; 03-24
المتابعة بعد أسبوع | المتابعة; 03-16
المتابعة خلال اسبوعين | المتابعة; 03-23
صيانة السيارة بعد ۶ أشهر | صيانة السيارة; 09-09
صيانة السيارة بعد شهرين | صيانة السيارة; 05-09
تجديد العقد بعد سنة | تجديد العقد; 2028-03-09
مراجعة الخطة الأسبوع القادم | مراجعة الخطة; 03-14
حجز الفندق الشهر الجاي | حجز الفندق; 04-01
إرسال الفواتير نهاية الشهر | إرسال الفواتير; 03-31
زيارة عمر الجمعة القادمة | زيارة عمر; 03-12
زيارة عمر يوم السبت مع الأولاد | زيارة عمر مع الأولاد; 03-13
النادي الثلاثاء | النادي; 03-16
النادي الاثنين المقبل | النادي; 03-15
الامتحان ١٥ آذار | الامتحان; 03-15
الامتحان ١٥ مارس | الامتحان; 03-15
الامتحان في 15 من مارس | الامتحان; 03-15
الامتحان ٥ كانون الثاني | الامتحان; 2028-01-05
الامتحان يوم ٢ أفريل ٢٠٢٨ | الامتحان; 2028-04-02
السفر ١/٦/٢٠٢٧ | السفر; 06-01
السفر بتاريخ 2027/06/01 | السفر; 06-01
صيام عرفة ٩ ذي الحجة | صيام عرفة; 05-15
إفطار العائلة ١ رمضان | إفطار العائلة; 2028-01-28
الاجتماع الساعة ١٠:٣٠ | الاجتماع; 10:30
الاجتماع الساعة العاشرة والنصف | الاجتماع; 10:30
الاجتماع الساعة الخامسة إلا ربع | الاجتماع; 16:45
الجري الساعة ٦ صباحًا | الجري; 06:00
العشاء غدًا ٨ مساءً | العشاء; 03-10; 20:00
العشاء في الساعة 8 م | العشاء; 20:00
الدرس الساعة ٤ العصر | الدرس; 16:00
الغداء الساعة ١٢ ظهرًا | الغداء; 12:00
المشي كل يوم | المشي; FREQ=DAILY
المشي يوميًا | المشي; FREQ=DAILY
المشي يومياً الساعة ٧ | المشي; 07:00; FREQ=DAILY
الأذكار كل صباح | الأذكار; FREQ=DAILY
سقي النباتات كل يومين | سقي النباتات; FREQ=DAILY;INTERVAL=2
سقي النباتات يوم بعد يوم | سقي النباتات; FREQ=DAILY;INTERVAL=2
سقي النباتات كل ٣ أيام | سقي النباتات; FREQ=DAILY;INTERVAL=3
الاتصال بأمي كل جمعة | الاتصال بأمي; FREQ=WEEKLY;BYDAY=FR
قراءة سورة الكهف كل يوم جمعة | قراءة سورة الكهف; FREQ=WEEKLY;BYDAY=FR
الصيام كل اثنين وخميس | الصيام; FREQ=WEEKLY;BYDAY=MO,TH
السباحة كل أحد و ثلاثاء | السباحة; FREQ=WEEKLY;BYDAY=SU,TU
الحلقة السبت من كل أسبوع | الحلقة; FREQ=WEEKLY;BYDAY=SA
مراجعة البريد كل يوم عمل | مراجعة البريد; FREQ=WEEKLY;BYDAY=SU,MO,TU,WE,TH
المراجعة كل أسبوع | المراجعة; FREQ=WEEKLY
الحلاقة كل أسبوعين | الحلاقة; FREQ=WEEKLY;INTERVAL=2
الميزانية شهريًا | الميزانية; FREQ=MONTHLY
الإيجار يوم ٢٥ من كل شهر | الإيجار; FREQ=MONTHLY;BYMONTHDAY=25
الصدقة ١٥ من كل شهر هجري | الصدقة; RSCALE=ISLAMIC-UMALQURA;FREQ=MONTHLY;BYMONTHDAY=15
الادخار أول كل شهر | الادخار; FREQ=MONTHLY;BYMONTHDAY=1
الجرد آخر كل شهر | الجرد; FREQ=MONTHLY;BYMONTHDAY=-1
الفحص الطبي كل سنة | الفحص الطبي; FREQ=YEARLY
الجري ٣ مرات في الأسبوع | الجري; 3/week
الجري ثلاث مرات أسبوعيًا | الجري; 3/week
الجري مرتين بالأسبوع | الجري; 2/week
زيارة جدي مرة في الشهر | زيارة جدي; 1/month
قراءة جزء كل يوم في رمضان | قراءة جزء; RSCALE=ISLAMIC-UMALQURA;FREQ=DAILY;BYMONTH=9
قراءة سورة الجمعة غدًا | قراءة سورة الجمعة; 03-10
قراءة «يوم الخميس» يوم السبت | قراءة «يوم الخميس»; 03-13
قراءة سورة الجمعة
الاستعداد لحضور صلاة الجمعة
تلخيص خطبة الجمعة
القراءة عن فضل يوم الجمعة
الذهاب إلى سوق الخميس
سماع أخبار اليوم
كتابة مهام اليوم
تحضير الغداء
طبخ الغدا
الاتصال بالأستاذ جمعة
شراء هدية لكل أحد
زيارة خميس مشيط
شراء ٥ م من القماش
إضافة ١/٢ كوب سكر
حفظ البقرة ٢:٢٥
مارس الرياضة ٣٠ دقيقة
كتابة التقرير الأسبوعي
مراجعة محضر يوم الأحد الماضي
إصلاح الساعة
حجز ٣١ حزيران
غدًا`;

const now = { today: '2027-03-09', weekStart: 0 };

function shown({ name, date, time, repeat }) {
  const schedule = repeat?.per ? `${repeat.times}/${repeat.per}` : repeat;
  return [name, date?.replace('2027-', ''), time, schedule].filter(Boolean).join('; ');
}

test.each([english, arabic].flatMap((rows) => rows.trim().split('\n')))('%s', (row) => {
  const [line, expected = line] = row.split(' | ');
  expect(shown(readLine(line, now))).toBe(expected);
});

test('a reading that she removes gives its words back to the name', () => {
  const line = 'Gym every Friday at 6pm tomorrow';
  expect(
    [['time'], ['repeat'], ['time', 'repeat', 'date']].map((kinds) =>
      shown(readLine(line, now, kinds)),
    ),
  ).toEqual(['Gym at 6pm; 03-10; FREQ=WEEKLY;BYDAY=FR', 'Gym every Friday; 03-10; 18:00', line]);
});
