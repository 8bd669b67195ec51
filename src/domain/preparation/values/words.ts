import type { Locale } from '../../locale.ts';

// The most common come first, and the rest by the alphabet.

const arabic = `
الأسرة، الصدق، الصحة، الحرية، التعلّم، الرحمة، الإيمان، الإبداع، الشجاعة، السلام، العدل، الصداقة،
الامتنان، النمو، الحب، الاحترام، الكرم، الصبر، الاستقلال، الإتقان، الأمان، المغامرة، الحكمة،
التوازن، الابتكار، الأبوة، الاتزان، الأثر، الاجتهاد، الاحتراف، احترام الذات، احترام الكبير،
احترام الوقت، الاحتواء، الإحسان، الإخاء، الاختيار، الإخلاص، الأخلاق، الأدب، الادخار، الإرادة،
الإرث، الإرشاد، الازدهار، الاستدامة، الاستشارة، الاستعداد، الاستقامة، الاستقرار، الاستكشاف،
الاستمرار، الإسهام، الأصالة، الإصرار، الإصغاء، الإصلاح، إصلاح ذات البين، الاطلاع، الاعتدال،
الاعتذار، الاعتماد على النفس، الإعمار، إغاثة الملهوف، الإقدام، الإقناع، الاكتفاء، الالتزام،
الألفة، الإلهام، الأمانة، الأمل، الأمومة، الإنابة، الأناة، الأناقة، الإنتاجية، الانتماء، الإنجاز،
الأنس، الإنسانية، الانسجام، الإنصاف، الانضباط، الانفتاح، الاهتمام، الإيثار، الإيجابية، البحث،
البذل، البر، بر الوالدين، البراعة، البركة، البساطة، البسالة، البشاشة، البصيرة، بُعد النظر،
البلاغة، البناء، البهجة، البوح، البيئة، البيت، التأثير، التآزر، التأمل، التأني، التثبّت، التجديد،
التجربة، التجمّل، التحدي، التحسين، تحقيق الذات، التحمّل، التخطيط، التدبّر، التدبير، التذوّق،
الترابط، التراث، التراحم، التربية، الترتيب، التركيز، الترويح، التزكية، التسامح، التشجيع، التضامن،
التضحية، التطوّر، التطوّع، التعارف، التعاطف، التعاون، التعايش، التعبير، التعفف، التعليم، التغافل،
التغيير، التفاؤل، التفاني، التفاهم، التفرّد، التفكّر، التفكير الناقد، التفوّق، التقاليد، التقبّل،
التقدّم، التقدير، التقوى، التكافل، التكيّف، التلقائية، التمكين، التميّز، التناغم، التنافس،
التنظيم، التنوّع، التهذيب، التواصل، التواضع، التوفير، التوكّل، التيسير، الثبات، الثراء، الثقافة،
الثقة، الثقة بالنفس، جبر الخواطر، الجدّ، الجدارة، الجرأة، الجمال، الجود، الجودة، حب الاستطلاع،
الحذر، الحرفة، الحركة، الحرية المالية، الحزم، الحسم، حسن الجوار، حسن الخلق، حسن الظن، حسن العشرة،
الحشمة، الحصافة، الحضور، حفظ السر، حفظ اللسان، حفظ النعمة، الحق، حل المشكلات، الحِلم، الحماسة،
الحماية، الحنان، الحوار، الحياء، الحياد، الحيوية، الخبرة، خدمة الناس، الخشوع، الخصوصية، الخفة،
الخلوة، الخيال، الخير، الدأب، الدعاء، الدعابة، الدعم، الدفء، الدقة، الدماثة، الذكاء، الذوق،
الرؤية، الراحة، راحة البال، الرأفة، رباطة الجأش، الرجاء، رد الجميل، الرزانة، الرشاقة، الرشد،
الرصانة، الرضا، الرعاية، الرفاهية، الرفق، الرفق بالحيوان، الرقّة، الرقيّ، الروح الرياضية،
روح الفريق، الروحانية، الريادة، الرياضة، الزهد، الزواج، الستر، السخاء، سرعة البديهة، السرور،
السعادة، سعة الأفق، سعة الصدر، السعي، السفر، السكينة، السلام الداخلي، السلامة، سلامة الصدر،
السماحة، السمعة، السموّ، السند، الشراكة، الشرف، الشغف، الشفافية، الشفقة، الشكر، الشهامة، الشهرة،
الشورى، الصحبة الصالحة، الصدقة، الصراحة، الصفاء، الصفح، الصلابة، الصلاة، الصلاح، صلة الرحم،
الصمت، الصمود، ضبط النفس، الضمير، الضيافة، الطبيعة، الطمأنينة، الطموح، الطهارة، الطيبة، العافية،
العبادة، العراقة، العرفان، العزة، العزم، العزيمة، العطاء، العطف، العفة، العفو، العفوية،
العقلانية، العلم، علوّ الهمة، العمق، العمل، العمل الجماعي، العناية بالنفس، الفاعلية، الفخر،
الفراسة، الفرح، الفصاحة، الفضيلة، الفطنة، الفن، الفهم، القدوة، القراءة، القرب، القناعة، القوة،
القيادة، الكتابة، الكرامة، الكسب الحلال، كظم الغيظ، الكفاءة، الكفاح، الكلمة الطيبة، الكياسة،
اللباقة، اللطف، اللعب، اللياقة، اللين، المبادرة، المتعة، المثابرة، المجتمع، محاسبة النفس،
المرافقة، المرح، المروءة، المرونة، المسؤولية، المساعدة، المساواة، المشاركة، المصالحة، المصداقية،
المعرفة، المعروف، المعنى، المكانة، المنطق، المهارة، المواساة، المواطنة، المواظبة، المودة،
الموضوعية، الموهبة، النبل، النجاح، النخوة، النزاهة، النشاط، نصرة المظلوم، النصيحة، النضج،
النظافة، النظام، النفع، النقاء، الهدوء، الهوية، الهيبة، الوئام، الواجب، الواقعية، وحدة الصف،
الورع، الوسطية، الوضوح، الوطن، الوعي، الوفاء، الوفاء بالعهد، الوفرة، الوقار، الولاء، اليقظة،
اليقين`;

const english = `
Family, Honesty, Health, Freedom, Learning, Kindness, Faith, Creativity, Courage, Peace, Justice,
Friendship, Gratitude, Growth, Love, Respect, Generosity, Patience, Independence, Excellence,
Security, Adventure, Wisdom, Balance, Abundance, Acceptance, Accessibility, Accomplishment,
Accountability, Accuracy, Achievement, Action, Activism, Adaptability, Admiration, Advancement,
Advocacy, Affection, Agility, Alertness, Altruism, Ambition, Amusement, Appreciation,
Approachability, Artistry, Aspiration, Assertiveness, Attentiveness, Authenticity, Authority,
Autonomy, Availability, Awareness, Awe, Beauty, Belief, Belonging, Benevolence, Boldness,
Boundaries, Bravery, Brevity, Brilliance, Brotherhood, Calm, Camaraderie, Candour, Capability,
Care, Career, Caution, Celebration, Certainty, Challenge, Change, Character, Charisma, Charity,
Chastity, Cheerfulness, Chivalry, Choice, Citizenship, Civility, Clarity, Cleanliness,
Cleverness, Closeness, Collaboration, Comfort, Commitment, Common sense, Communication,
Community, Companionship, Compassion, Competence, Competition, Completion, Composure,
Concentration, Confidence, Confidentiality, Connection, Conscience, Consensus, Conservation,
Consideration, Consistency, Contemplation, Contentment, Continuity, Contribution, Conversation,
Conviction, Cooperation, Courtesy, Craftsmanship, Credibility, Critical thinking, Culture,
Curiosity, Daring, Decency, Decisiveness, Dedication, Delight, Dependability, Depth,
Determination, Development, Devotion, Dialogue, Dignity, Diligence, Diplomacy, Direction,
Directness, Discernment, Discipline, Discovery, Discretion, Diversity, Drive, Duty, Dynamism,
Eagerness, Ease, Education, Effectiveness, Efficiency, Effort, Elegance, Eloquence, Empathy,
Empowerment, Encouragement, Endurance, Energy, Engagement, Enjoyment, Enterprise, Enthusiasm,
Environment, Equality, Equanimity, Ethics, Excitement, Experience, Experimentation, Expertise,
Exploration, Expression, Fairness, Faithfulness, Fame, Fatherhood, Fearlessness, Fellowship,
Fidelity, Financial freedom, Firmness, Fitness, Flexibility, Flow, Focus, Forbearance, Foresight,
Forgiveness, Fortitude, Frankness, Friendliness, Frugality, Fulfilment, Fun, Gentleness,
Genuineness, Giving, Goodness, Goodwill, Grace, Graciousness, Grit, Groundedness, Guidance,
Happiness, Hard work, Harmony, Helpfulness, Heritage, Home, Homeland, Honour, Hope, Hospitality,
Humanity, Humility, Humour, Idealism, Identity, Imagination, Impact, Impartiality, Improvement,
Inclusion, Individuality, Influence, Ingenuity, Initiative, Inner peace, Innovation, Inquiry,
Insight, Inspiration, Integrity, Intelligence, Intention, Intimacy, Intuition, Inventiveness,
Joy, Judgement, Keeping promises, Kinship, Knowledge, Laughter, Lawfulness, Leadership, Legacy,
Leisure, Liberty, Lightness, Listening, Liveliness, Logic, Loyalty, Magnanimity, Marriage,
Mastery, Maturity, Meaning, Mentoring, Mercy, Merit, Mindfulness, Minimalism, Moderation,
Modesty, Morality, Motherhood, Motivation, Movement, Music, Nature, Neatness, Neighbourliness,
Nobility, Nonviolence, Novelty, Nurturing, Objectivity, Open-mindedness, Openness, Opportunity,
Optimism, Order, Organisation, Originality, Ownership, Parenthood, Participation, Partnership,
Passion, Patriotism, Peacemaking, Perceptiveness, Performance, Perseverance, Persistence,
Perspective, Persuasion, Philanthropy, Piety, Planning, Playfulness, Pleasure, Poise, Politeness,
Positivity, Potential, Practicality, Pragmatism, Prayer, Precision, Preparedness, Presence,
Pride, Privacy, Proactivity, Problem solving, Productivity, Professionalism, Progress,
Prosperity, Protection, Prudence, Punctuality, Purity, Purpose, Quality, Quiet, Reading, Realism,
Reason, Reciprocity, Recognition, Reconciliation, Recreation, Refinement, Reflection, Relaxation,
Reliability, Renewal, Reputation, Research, Resilience, Resolve, Resourcefulness, Responsibility,
Responsiveness, Rest, Restraint, Results, Reverence, Righteousness, Rigour, Risk-taking, Romance,
Roots, Routine, Sacrifice, Safety, Satisfaction, Scholarship, Science, Self-acceptance,
Self-awareness, Self-care, Self-control, Self-expression, Self-reliance, Self-respect,
Selflessness, Sensitivity, Serenity, Service, Sharing, Significance, Silence, Simplicity,
Sincerity, Sisterhood, Skill, Sociability, Solidarity, Solitude, Speed, Spirituality,
Spontaneity, Sportsmanship, Stability, Stamina, Status, Steadfastness, Stewardship, Stillness,
Storytelling, Strength, Structure, Style, Success, Support, Surprise, Sustainability, Sympathy,
Tact, Talent, Teaching, Teamwork, Temperance, Tenacity, Tenderness, Thoroughness, Thoughtfulness,
Thrift, Tidiness, Time, Togetherness, Tolerance, Toughness, Tradition, Tranquillity,
Transformation, Transparency, Travel, Trust, Trustworthiness, Truth, Understanding, Uniqueness,
Unity, Usefulness, Valour, Variety, Versatility, Vigilance, Vigour, Virtue, Vision, Vitality,
Vocation, Volunteering, Vulnerability, Warmth, Wealth, Well-being, Wholeheartedness, Wholeness,
Willingness, Willpower, Wit, Wonder, Worship, Worthiness, Writing, Youthfulness, Zeal, Zest`;

const listed = (text: string): string[] => text.trim().split(/[,،]\s+/);

export const valueWords: Record<Locale, string[]> = { ar: listed(arabic), en: listed(english) };
