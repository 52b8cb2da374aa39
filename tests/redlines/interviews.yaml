# Model-written fixtures. In each language a text, with "|" between its sentences, and changes to it as "old > new".
# `invented` and `foreign` are sentences: one that nobody said, and the last one in another language.
en:
  text: My aunt kept bees behind the old mill for twenty-five years. | Every spring we carried the hives up to the chestnut woods. | She didn't wear gloves, and the neighbours thought she was mad. | Did you like the work? Yes, most of the time. | Siobhan Kowalczyk sold the honey at the market on Saturdays. | These days the whole valley is planted with maize.
  invented: The police arrived shortly after midnight.
  foreign: Heute wird im ganzen Tal nur noch Mais angebaut.
  inserted: [the hives up > the hives and two crates of smuggled cigarettes up]
  flipped: [didn't wear > wore, didn't wear > did wear, was mad > wasn't mad, "Yes, most > No, most", sold the > never sold the, didn't > always did]
  clean: [twenty-five > 25, didn't > did not, Siobhan Kowalczyk > Shivon Koval Chick, "Every spring we > Um, you know, every spring, like, we, we", "She didn't wear > She didn't, she didn't wear", "Yes, most > Yeah, yeah, yeah, most", "mad. > mad. No, no. Oh my god, right."]
de:
  text: Meine Tante hat fünfundzwanzig Jahre lang hinter der Mühle Bienen gehalten. | Jedes Frühjahr trugen wir die Kästen hinauf in den Wald. | Sie trug keine Handschuhe, und die Nachbarn verstanden das nicht. | Hat dir die Arbeit gefallen? Ja, meistens schon. | Frau Przybilla verkaufte den Honig samstags auf dem Markt. | Heute wird im ganzen Tal nur noch Mais angebaut.
  invented: Die Polizei kam kurz nach Mitternacht.
  foreign: Tegenwoordig wordt in het hele dal alleen nog maïs verbouwd.
  inserted: [die Kästen hinauf > die Kästen und zwei Kisten geschmuggelte Zigaretten hinauf]
  flipped: [keine Handschuhe > Handschuhe, das nicht. > das., keine Handschuhe > feine Handschuhe, "Ja, meistens > Nein, meistens", samstags auf > samstags nie auf]
  clean: [fünfundzwanzig > 25, Przybilla > Pschi Billa, "Jedes Frühjahr > Äh, also, na ja, jedes Frühjahr", das nicht > das nich, "Markt. > Markt, nicht wahr?", "trug keine > trug keine, keine"]
es:
  text: Mi tía tuvo colmenas detrás del molino durante treinta y cinco años. | Cada primavera subíamos las cajas hasta el bosque de castaños. | Ella no usaba guantes y los vecinos pensaban que estaba loca. | ¿Te gustaba el trabajo? Sí, casi siempre. | Ximena Etxeberria vendía la miel los sábados en el mercado. | Hoy en día todo el valle está sembrado de maíz y ya quedan muy pocas flores.
  invented: La policía llegó poco después de medianoche.
  foreign: Hoje em dia todo o vale está semeado de milho e já restam muito poucas flores.
  inserted: [las cajas hasta > las cajas y varios paquetes de tabaco robado hasta]
  flipped: [no usaba > usaba, que estaba > que no estaba, "Sí, casi > No, casi", casi siempre > casi nunca, Cada primavera subíamos > Cada primavera no subíamos]
  clean: [treinta y cinco > 35, Ximena Etxeberria > Jimena Echeverría, "Cada primavera > Eh, bueno, pues, o sea, cada primavera", "loca. > loca, ¿no?", "no usaba > no, no usaba"]
pt:
  text: A minha tia criou abelhas atrás do moinho durante trinta e cinco anos. | Todas as primaveras levávamos as caixas até ao bosque. | Ela não usava luvas e os vizinhos achavam que era maluca. | Gostavas do trabalho? Sim, quase sempre. | A Conceição vendia o mel aos sábados na feira da vila. | Hoje em dia todo o vale está semeado de milho e já restam muito poucas flores.
  invented: A polícia chegou pouco depois da meia-noite.
  foreign: Hoy en día todo el valle está sembrado de maíz y ya quedan muy pocas flores.
  inserted: [as caixas até > as caixas e vários pacotes de tabaco roubado até]
  flipped: [não usava > usava, que era > que não era, "Sim, quase > Não, quase"]
  clean: [trinta e cinco > 35, Conceição > Conceissão, "Todas as > Ah, então, tipo assim, né, todas as", "maluca. > maluca, não é?"]
fr:
  text: Ma tante a élevé des abeilles derrière le moulin pendant quatre-vingt-dix-sept mois. | Chaque printemps, nous montions les ruches jusqu'au bois. | Elle ne portait pas de gants et les voisins n'ont jamais compris pourquoi. | Tu aimais ce travail ? Oui, la plupart du temps. | Madame Lefebvre vendait le miel le samedi au marché. | Aujourd'hui toute la vallée est plantée de maïs.
  invented: La police est arrivée peu après minuit.
  foreign: Oggi tutta la valle è coltivata soltanto a granoturco.
  inserted: [les ruches > les ruches et plusieurs cartons de cigarettes volées]
  flipped: [ne portait pas de > portait des, n'ont jamais > ont toujours, n'ont jamais compris > ont compris, "Oui, la > Non, la", vendait le > ne vendait pas le]
  clean: [quatre-vingt-dix-sept > 97, ne portait pas > portait pas, n'ont jamais > ont jamais, Lefebvre > Le Fèvre, "Chaque printemps > Euh, ben, du coup, en fait, chaque printemps", "marché. > marché, n'est-ce pas ?"]
it:
  text: Mia zia ha tenuto le api dietro il mulino per venticinque anni. | Ogni primavera portavamo le arnie su nel bosco di castagni. | Non portava i guanti e i vicini pensavano che fosse matta. | Ti piaceva il lavoro? Sì, quasi sempre. | La signora Scognamiglio vendeva il miele il sabato al mercato. | Oggi tutta la valle è coltivata soltanto a granoturco.
  invented: La polizia è arrivata poco dopo mezzanotte.
  foreign: Hoy todo el valle está sembrado solamente de maíz.
  inserted: [le arnie su > le arnie e due casse di sigarette rubate su]
  flipped: [Non portava > Portava, che fosse > che non fosse, "Sì, quasi > No, quasi", quasi sempre > quasi mai]
  clean: [venticinque > 25, Scognamiglio > Sconiamilio, "Ogni primavera > Ehm, allora, cioè, insomma, ogni primavera", "matta. > matta, no?"]
nl:
  text: Mijn tante hield vijfentwintig jaar lang bijen achter de molen. | Elk voorjaar droegen we de kasten naar het bos. | Ze droeg geen handschoenen en de buren begrepen dat niet. | Vond je het werk leuk? Ja, meestal wel. | Mevrouw Huijbregts verkocht de honing op zaterdag op de markt. | Tegenwoordig wordt in het hele dal alleen nog maïs verbouwd.
  invented: De politie kwam kort na middernacht.
  foreign: Heute wird im ganzen Tal nur noch Mais angebaut.
  inserted: [de kasten naar > de kasten en twee dozen gestolen sigaretten naar]
  flipped: [geen handschoenen > handschoenen, dat niet > dat wel, "Ja, meestal > Nee, meestal"]
  clean: [vijfentwintig > 25, Huijbregts > Huibrechts, "Elk voorjaar > Eh, nou ja, zeg maar, weet je, elk voorjaar"]
sv:
  text: Min moster hade bin bakom kvarnen i tjugofem år. | Varje vår bar vi upp kuporna till skogen ovanför byn. | Hon använde inte handskar och grannarna tyckte att hon var galen. | Gillade du arbetet? Ja, för det mesta. | Fru Sjöqvist sålde honungen på torget om lördagarna. | Nu för tiden odlar de bara majs i hela dalen, och jag saknar blommorna mycket.
  invented: Polisen kom strax efter midnatt.
  foreign: Nå for tiden dyrker de bare mais i hele dalen, og jeg savner blomstene mye.
  inserted: [kuporna till > kuporna och två lådor stulna cigaretter till]
  flipped: [använde inte > använde, hon var > hon inte var, "Ja, för > Nej, för"]
  clean: [tjugofem > 25, Sjöqvist > Sjökvist, "Varje vår > Öh, alltså, liksom, typ, varje vår"]
pl:
  text: Moja ciotka przez dwadzieścia pięć lat trzymała pszczoły za młynem. | Każdej wiosny nosiliśmy ule do lasu nad wsią. | Nie nosiła rękawic i sąsiedzi uważali ją za szaloną. | Lubiłeś tę pracę? Tak, zazwyczaj. | Pani Brzeska sprzedawała miód w soboty na targu. | Dzisiaj w całej dolinie rośnie już tylko kukurydza.
  invented: Policja przyjechała krótko po północy.
  foreign: Dnes v celém údolí roste už jenom kukuřice.
  inserted: [ule do > ule oraz dwie skrzynki kradzionych papierosów do]
  flipped: [Nie nosiła > Nosiła, sprzedawała > nie sprzedawała, "Tak, zazwyczaj > Nie, zazwyczaj"]
  clean: [dwadzieścia pięć > 25, Brzeska > Bżeska, "Każdej wiosny > Yyy, no, znaczy, po prostu, każdej wiosny"]
cs:
  text: Moje teta chovala dvacet pět let včely za mlýnem. | Každé jaro jsme nosili úly nahoru do lesa. | Nenosila rukavice a sousedé si mysleli, že je blázen. | Bavila tě ta práce? Ano, většinou. | Paní Dvořáková prodávala med v sobotu na trhu. | Dnes v celém údolí roste už jenom kukuřice.
  invented: Policie přijela krátce po půlnoci.
  foreign: Dzisiaj w całej dolinie rośnie już tylko kukurydza.
  inserted: [úly nahoru > úly a dvě bedny kradených cigaret nahoru]
  flipped: [Nenosila > Nosila, prodávala > neprodávala, že je > že není, "Ano, většinou > Ne, většinou"]
  clean: [dvacet pět > 25, Dvořáková > Dvoržáková, "Každé jaro > Ehm, no, jakoby, prostě, každé jaro"]
ru:
  text: Моя тётя двадцать пять лет держала пчёл за мельницей. | Каждую весну мы носили ульи наверх в лес. | Она не носила перчаток, и соседи считали её сумасшедшей. | Тебе нравилась эта работа? Да, почти всегда. | Наталья Щербакова продавала мёд по субботам на рынке. | Сегодня во всей долине растёт только кукуруза.
  invented: Полиция приехала вскоре после полуночи.
  foreign: Сьогодні в усій долині росте тільки кукурудза.
  inserted: [ульи наверх > ульи и два ящика краденых сигарет наверх]
  flipped: [не носила перчаток > носила перчатки, продавала > не продавала, "Да, почти > Нет, почти"]
  clean: [двадцать пять > 25, Наталья Щербакова > Наталия Щербокова, "Каждую весну > Ну, э, как бы, в общем, каждую весну"]
fi:
  text: Tätini piti mehiläisiä myllyn takana kaksikymmentä viisi vuotta. | Joka kevät kannoimme pesät ylös metsään. | Hän ei käyttänyt hanskoja ja naapurit pitivät häntä hulluna. | Piditkö siitä työstä? Kyllä, yleensä. | Rouva Hämäläinen myi hunajaa lauantaisin torilla. | Nykyään koko laaksossa kasvaa pelkkää maissia.
  invented: Poliisi saapui pian puolenyön jälkeen.
  foreign: Nu för tiden odlar de bara majs i hela dalen.
  inserted: [pesät ylös > pesät ja kaksi laatikollista varastettuja savukkeita ylös]
  flipped: [ei käyttänyt > käytti, myi > ei myynyt, "Kyllä, yleensä > Ei, yleensä"]
  clean: [kaksikymmentä viisi > 25, "Joka kevät > Öö, tota, niinku, siis, joka kevät"]
tr:
  text: Teyzem yirmi beş yıl boyunca değirmenin arkasında arı besledi. | Her bahar kovanları yukarıdaki ormana taşırdık. | Eldiven takmıyordu ve bu iş hiç kolay değildi. | İşi seviyor muydun? Evet, çoğu zaman. | Gülşen Hanım balı cumartesi günleri pazarda satardı. | Bugün vadide çiçek yok, herkes sadece mısır ekiyor.
  invented: Polis gece yarısından hemen sonra geldi.
  foreign: Today there are no flowers in the valley and everybody plants maize.
  inserted: [kovanları yukarıdaki > kovanları ve iki kasa çalıntı sigarayı yukarıdaki]
  flipped: [takmıyordu > takıyordu, hiç kolay değildi > kolaydı, satardı > satmazdı, besledi > beslemedi, çiçek yok > çiçek var, "Evet, çoğu > Hayır, çoğu", ekiyor > ekmiyor]
  clean: [yirmi beş > 25, Gülşen > Gülşan, "Her bahar > Şey, yani, işte, hani her bahar", takmıyordu > takmazdı, İşi > İŞİ, değirmenin > değirmen]
el:
  text: Η θεία μου είχε μελίσσια πίσω από τον μύλο για είκοσι πέντε χρόνια. | Κάθε άνοιξη ανεβάζαμε τις κυψέλες στο δάσος με τις καστανιές. | Δεν φορούσε γάντια και οι γείτονες την έλεγαν τρελή. | Σου άρεσε η δουλειά; Ναι, τις περισσότερες φορές. | Η κυρία Χατζηδάκη πουλούσε το μέλι κάθε Σάββατο στην αγορά. | Σήμερα όλη η κοιλάδα είναι φυτεμένη με καλαμπόκι.
  invented: Η αστυνομία έφτασε λίγο μετά τα μεσάνυχτα.
  foreign: These days the whole valley is planted with maize.
  inserted: [τις κυψέλες > τις κυψέλες και δύο κιβώτια κλεμμένα τσιγάρα]
  flipped: [Δεν φορούσε > Φορούσε, πουλούσε > δεν πουλούσε, "Ναι, τις > Όχι, τις"]
  clean: [είκοσι πέντε > 25, Δεν φορούσε > Δε φορούσε, Χατζηδάκη > Χατζιδάκι, "Κάθε άνοιξη > Ε, λοιπόν, ας πούμε, δηλαδή, κάθε άνοιξη"]
ar:
  text: ربت خالتي النحل خلف الطاحونة لمدة خمسة وعشرين عاما. | في كل ربيع كنا نحمل الخلايا إلى الغابة. | لم تكن تلبس القفازات والعمل ليس سهلا على أحد. | هل أحببت العمل؟ نعم، في أغلب الأوقات. | كانت السيدة خديجة تبيع العسل يوم السبت في السوق. | اليوم لا يزرع الناس الزهور في الوادي كله.
  invented: وصلت الشرطة بعد منتصف الليل بقليل.
  foreign: امروز مردم در تمام دره دیگر گل نمی‌کارند و فقط ذرت هست.
  inserted: [الخلايا إلى > الخلايا وصندوقين من السجائر المسروقة إلى]
  flipped: [لم تكن > كانت, ليس سهلا > سهل, لا يزرع > يزرع, تبيع > لا تبيع, نعم، في > لا، في]
  clean: [خمسة وعشرين > 25, إلى الغابة > الى الغابه, في كل ربيع > يعني، آه، والله، طيب في كل ربيع, لم تكن > ما كانت]
fa:
  text: خاله‌ام بیست و پنج سال پشت آسیاب زنبور نگه داشت. | هر بهار کندوها را به جنگل بالای روستا می‌بردیم. | او دستکش نمی‌پوشید و این کار اصلا آسان نبود. | کار را دوست داشتی؟ بله، بیشتر وقت‌ها. | خانم رضایی شنبه‌ها عسل را در بازار می‌فروخت. | امروز در تمام دره فقط ذرت می‌کارند.
  invented: پلیس کمی بعد از نیمه شب رسید.
  foreign: These days the whole valley is planted with maize.
  inserted: [کندوها را > کندوها و دو جعبه سیگار قاچاق دزدی را]
  flipped: [نمی‌پوشید > می‌پوشید, نبود > بود, می‌فروخت > نمی‌فروخت, بله، > نه،]
  clean: [بیست و پنج > ۲۵, نمی‌پوشید > نمی پوشید, هر بهار > خب، یعنی، مثلا هر بهار]
hi:
  text: मेरी मौसी ने पच्चीस साल तक चक्की के पीछे मधुमक्खियाँ पालीं। | हर बसंत में हम बक्से ऊपर जंगल में ले जाते थे। | वह दस्ताने नहीं पहनती थीं और पड़ोसी उन्हें पागल समझते थे। | क्या तुम्हें काम पसंद था? हाँ, ज़्यादातर समय। | लक्ष्मी देवी हर शनिवार को बाज़ार में शहद बेचती थीं। | आजकल पूरी घाटी में सिर्फ़ मक्का उगाया जाता है।
  invented: पुलिस आधी रात के तुरंत बाद पहुँची।
  foreign: آج کل پوری وادی میں صرف مکئی اگائی جاتی ہے۔
  inserted: [हम बक्से > हम चोरी की सिगरेट और सस्ती शराब के बक्से]
  flipped: [नहीं पहनती > पहनती, शहद बेचती > शहद नहीं बेचती, "हाँ, > नहीं,"]
  clean: [पच्चीस > 25, बाज़ार > बाजार, "हर बसंत > मतलब, अच्छा, तो, यानी हर बसंत", "समझते थे। > समझते थे, है ना?"]
id:
  text: Bibi saya memelihara lebah di belakang kincir selama dua puluh lima tahun. | Setiap musim kemarau kami membawa kotaknya ke hutan. | Dia tidak memakai sarung tangan dan tetangga menganggapnya gila. | Kamu suka pekerjaan itu? Ya, hampir selalu. | Ibu Sulistyowati menjual madunya di pasar setiap Sabtu. | Sekarang seluruh lembah hanya ditanami jagung.
  invented: Polisi datang sesaat setelah tengah malam.
  foreign: These days the whole valley is planted with maize.
  inserted: [kotaknya ke > kotaknya dan beberapa peti rokok curian ke]
  flipped: [tidak memakai > memakai, menjual > tidak menjual, "Ya, hampir > Tidak, hampir"]
  clean: [dua puluh lima > 25, tidak memakai > nggak pakai, "Setiap musim > Eh, anu, apa namanya, jadi setiap musim"]
vi:
  text: Dì tôi nuôi ong sau cối xay suốt hai mươi lăm năm. | Mỗi mùa xuân chúng tôi khiêng các thùng ong lên rừng. | Dì không đeo găng tay và hàng xóm nghĩ dì bị điên. | Anh thích công việc đó chứ? Vâng, hầu như lúc nào cũng thích. | Bà Nguyệt bán mật ong ở chợ vào thứ bảy. | Bây giờ cả thung lũng chỉ trồng toàn ngô.
  invented: Cảnh sát đến ngay sau nửa đêm.
  foreign: These days the whole valley is planted with maize.
  inserted: [thùng ong lên > thùng ong và mấy bao thuốc lá ăn cắp lên]
  flipped: [không đeo > đeo, không đeo > có đeo, bán mật > không bán mật, "Vâng, > Không,"]
  clean: [hai mươi lăm > 25, không đeo > chẳng đeo, "Mỗi mùa > Ờ, thì, kiểu như, nói chung là mỗi mùa"]
th:
  text: ป้าของฉันเลี้ยงผึ้งอยู่หลังโรงสีมายี่สิบห้าปี | ทุกฤดูร้อนพวกเราขนรังผึ้งขึ้นไปบนป่าเหนือหมู่บ้าน | ป้าไม่ใส่ถุงมือและเพื่อนบ้านคิดว่าป้าเป็นบ้า | คุณชอบงานนี้หรือ ใช่ ส่วนมากก็ชอบ | คุณสมศรีขายน้ำผึ้งที่ตลาดทุกวันเสาร์ | ทุกวันนี้ทั้งหุบเขาปลูกแต่ข้าวโพด
  invented: ตำรวจมาถึงหลังเที่ยงคืนเล็กน้อย
  foreign: These days the whole valley is planted with maize.
  inserted: [รังผึ้งขึ้น > รังผึ้งกับบุหรี่เถื่อนและเหล้าราคาถูกขึ้น]
  flipped: [ไม่ใส่ > ใส่, ขายน้ำผึ้ง > ไม่ได้ขายน้ำผึ้ง, ใช่ ส่วน > ไม่ใช่ ส่วน]
  clean: [ยี่สิบห้า > 25, สมศรี > สมสี, ทุกฤดูร้อน > เอ่อ คือว่า แบบว่า ทุกฤดูร้อน, วันเสาร์ > วันเสาร์นะครับ, ป้าไม่ใส่ถุงมือและ > ป้า ไม่ ใส่ ถุงมือ และ]
zh:
  text: 我姨妈在磨坊后面养了二十五年蜜蜂。|每年春天我们都把蜂箱搬到山上的树林里。|她不戴手套，邻居们也没有说什么。|你喜欢这份工作吗？是的，大部分时候喜欢。|张慧每个星期六在集市上卖蜂蜜。|现在整个山谷都种上了玉米。
  invented: 警察在午夜过后赶到了现场。
  foreign: 今では谷全体にトウモロコシが植えられています。
  inserted: [把蜂箱搬 > 把蜂箱和偷来的香烟白酒搬]
  flipped: [不戴 > 戴, 没有说 > 说了, 时候喜欢 > 时候不喜欢, 是的， > 不是，, 都种上了 > 都没种上]
  clean: [二十五 > 25, 张慧 > 章惠, 每年春天 > 嗯，那个，就是说，然后每年春天, 没有说 > 没说, 现在整个山谷都种上了 > 現在整個山谷都種上了, 卖蜂蜜。 > 卖蜂蜜，对不对？, 现在整个 > 不过现在整个]
ja:
  text: 叔母は水車小屋の裏で二十五年間ミツバチを飼っていました。|毎年春になると巣箱を山の森まで運びました。|叔母は手袋をしませんでしたが、近所の人は何も言わなかった。|その仕事は好きでしたか。はい、たいていは。|斎藤さんは土曜日に市場で蜂蜜を売っていた。|今では谷全体にトウモロコシが植えられています。
  invented: 警察は真夜中過ぎに到着しました。
  foreign: 现在整个山谷都种上了玉米，已经看不到花了。
  inserted: [巣箱を > 巣箱と盗んだタバコや安い酒を]
  flipped: [しませんでした > しました, 運びました > 運びませんでした, 売っていた > 売っていなかった, 何も言わなかった > 言った, はい、 > いいえ、, られています > られていません]
  clean: [二十五 > 25, 斎藤 > 斉藤, 毎年春 > えーと、あのー、なんか、まあ毎年春, しませんでした > しなかった, ミツバチ > 蜜蜂, 言わなかった > 言いませんでした, トウモロコシ > とうもろこし]
ko:
  text: 이모는 방앗간 뒤에서 이십오 년 동안 벌을 키웠어요. | 봄마다 우리는 벌통을 산 위의 숲으로 옮겼어요. | 이모는 장갑을 끼지 않았고 이웃들은 이해를 못 했어요. | 그 일이 좋았어요? 네, 대부분은요. | 김혜진 씨는 토요일마다 시장에서 꿀을 팔았어요. | 지금은 골짜기에 꽃이 없고 옥수수만 자라요.
  invented: 경찰은 자정이 조금 지나서 도착했어요.
  foreign: 今では谷全体にトウモロコシが植えられています。
  inserted: [벌통을 > 벌통과 훔친 담배와 싸구려 술을]
  flipped: [끼지 않았고 > 꼈고, 못 했어요 > 했어요, 팔았어요 > 안 팔았어요, 없고 > 있고, "네, > 아니요,", 옮겼어요 > 옮기지 않았어요]
  clean: [이십오 년 > 25년, 김혜진 > 김해진, "봄마다 > 어, 음, 그러니까, 뭐 봄마다", 못 했어요 > 못했어요, 끼지 않았고 > 안 꼈고]
