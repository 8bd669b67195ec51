import { fold } from '../folding.ts';

const wordsIn = (list: string): string[] => fold(list).trim().split(/\s+/);

/** Words that any question has, in English, standard Arabic and the dialects. They name no subject. */
export const fillers = new Set(
  wordsIn(`a about after again all also am an and any anyone anything are as at be been but by can
  cannot cant could did do does doing dont for from get gets getting give got had has have hello help
  helps here hey hi how i if im in into is isnt it its ive just know let like me mean means much my
  need no not of off ok on one oops or our out over please possible really should so some something
  tell than thanks that the their them then there these they this those to up us use used using very
  want wants was way we were what whats when where which who why will with without wont would you your
  أن أو أي أين أريد أستطيع إذا إلى أنا التي الذي عن على في كم كيف كيفية لا لم لن لماذا لي ما ماذا متى
  مع من هذا هذه هل هو هي يمكن يمكنني يمكنك ذلك هنا هناك يوجد توجد عند عندي لدي بعد قبل كل بين ثم قد
  لو مسموح لكن و يا أود أحتاج معنى يعني طريقة فائدة استخدم استخدام شيء أحد فضلك سمحت مرحبا السلام عليكم شكرا
  ايش وش شو شنو شنهو ايه اش واش شلون ازاي كيفاش ليش ليه علاش وين فين منين مين امتى ابغى ابغي ابي ابغا
  بدي بدنا عايز عايزة عاوز عاوزة بغيت ودي حابب حابة اقدر يقدر نقدر بقدر ممكن ينفع فيني لازم اللي
  ده دي دا هاد هاي هذي هيدا مش مو مب ماني عشان علشان حق حقي تبع تبعي بتاع بتاعي ديال ديالي مال مالي
  حاجة شي اشي فايدة فيه بس طيب كمان برضو`),
);

/** Each line has words that ask for the same thing. An Admin adds a thing's own names in the catalogue. */
const groups = `
  make create build new add set put
  delete remove erase clear
  change edit switch modify update
  see view show read look find appear
  task action todo item
  phone mobile cellphone smartphone device
  picture photo image avatar
  audio sound music track song
  network internet wifi connection online data
  mail email
  stop end cancel quit
  pain ache hurt hurts sore
  start begin first
  replace replacement instead substitute
  import bring migrate transfer
  doctor physician medical
  house home room place
  old past previous earlier
  word phrase text
  app application masar
  إنشاء أنشئ أعمل عمل أسوي سوي أصنع إضافة أضيف ضيف أحط حط أضع جديد
  حذف أحذف حذفت مسح أمسح مسحت أشيل إزالة انحذف انمسح
  تغيير أغير أبدل نبدل تبديل تعديل أعدل
  أشوف يشوف أرى يرى عرض يطلع يقرأ تظهر يظهر يبين
  استعادة استرجاع أرجع أرجعها أرجعه أسترجع
  هاتف جوال موبايل تلفون تليفون جهاز
  مقطع صوت صوتيات موسيقى أغنية
  اتصال إنترنت نت شبكة واي
  بريد إيميل ميل
  المرور السر باسورد باسوورد
  تنزيل أنزل تحميل أحمل
  إيقاف أوقف يوقف يتوقف أطفي أسكر
  يعمل يشتغل شغال تشغيل أشغل أفعل
  دون بدون بلا
  ألم وجع يوجع يوجعني توجعني يعورني بيوجعني يؤلمني
  طبيب دكتور طبية
  بيت منزل دار غرفة مكان
  قديم قديمة سابق سابقة
  غد بكرة بكرا باكر
  مقفل مقفول مقفولة مسكر مغلق
  خطأ غلط
  وصل وصلني وصلتني تصلني يصلني يوصل جاني
  أقيم تقييم
  إلغاء ألغي أكنسل
  حماية أحمي تحصين أحصن
  فقدت ضياع ضاع ضيعت انسرق
  بديل يغني بدل
  وحده لحاله لوحده تلقائي
  تطبيق برنامج مسار`
  .trim()
  .split('\n')
  .map(wordsIn);

/** The words that mean the same as any of these. */
export function synonymsOf(forms: string[]): string[] {
  return groups.filter((group) => forms.some((form) => group.includes(form))).flat();
}
