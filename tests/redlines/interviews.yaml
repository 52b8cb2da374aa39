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
de-AT:
  text: Ich bin mit neunzehn nach Wien gezogen. | Am Anfang war es für mich sehr schwer dort. | Ich kannte niemanden und hatte nicht viel Geld. | Dann habe ich in einer Bäckerei angefangen. | Mein Chef war streng, aber immer fair zu mir. | Heute habe ich meinen eigenen Laden in der Stadt.
  invented: Vergiss morgen die Tomaten im Garten nicht.
  foreign: Today I have my own shop in the city.
  inserted: [einer Bäckerei > einer Bäckerei voller Ratten und Schimmel]
  flipped: [nicht viel > viel, niemanden > jemanden, immer fair > nie fair, sehr schwer > nicht schwer, immer fair > immer unfair]
  clean: [neunzehn > 19, habe ich in > hab ich in, "Dann habe > Dann, äh, dann habe", Wien > Vien]
es-MX:
  text: Me fui a la capital cuando tenía diecinueve años. | Al principio todo fue muy difícil para mí. | No conocía a nadie y no tenía mucho dinero. | Luego empecé a trabajar en una panadería. | Mi jefe era duro pero siempre fue justo. | Ahora tengo mi propia tienda y vivo con mi hermana.
  invented: Recuerda regar mañana los tomates.
  foreign: Agora tenho minha própria loja e moro com minha irmã.
  inserted: [una panadería > una panadería llena de ratas muertas, Mi jefe > Mi jefe con su diente de oro]
  flipped: [no tenía mucho > tenía mucho, No conocía > Conocía, siempre fue > nunca fue, era duro > no era duro]
  clean: [diecinueve > 19, "Luego empecé > Luego, este, luego empecé"]
pt-BR:
  text: Fui para a capital quando tinha dezenove anos. | No começo tudo foi muito difícil para mim. | Eu não conhecia ninguém e não tinha muito dinheiro. | Depois comecei a trabalhar numa padaria. | Meu chefe era duro mas sempre foi justo. | Agora tenho minha própria loja e moro com minha irmã.
  invented: Lembre de regar os tomates.
  foreign: Ahora tengo mi propia tienda y vivo con mi hermana.
  inserted: [numa padaria > numa padaria cheia de ratos mortos]
  flipped: [não tinha muito > tinha muito, Eu não conhecia > Eu conhecia, sempre foi > nunca foi]
  clean: [dezenove > 19, para mim > pra mim]
fr-CA:
  text: Je suis parti en ville à dix-neuf ans. | Au début tout était très difficile pour moi. | Je ne connaissais personne et je n'avais pas beaucoup d'argent. | Ensuite j'ai travaillé dans une boulangerie. | Mon patron était dur mais il a toujours été juste. | Maintenant j'ai mon propre magasin et je vis avec ma sœur.
  invented: Pensez à arroser les tomates.
  foreign: Ahora tengo mi propia tienda y vivo con mi hermana.
  inserted: [une boulangerie > une boulangerie pleine de rats morts]
  flipped: [je n'avais pas > j'avais, était dur > n'était pas dur, a toujours > n'a jamais]
  clean: [dix-neuf > 19, je n'avais pas > j'avais pas, Je ne connaissais > Je connaissais]
it-CH:
  text: Sono andato in città quando avevo diciannove anni. | All'inizio è stato tutto molto difficile per me. | Non conoscevo nessuno e non avevo molti soldi. | Poi ho cominciato a lavorare in un forno. | Il mio capo era duro ma sempre giusto. | Adesso ho un negozio mio e vivo con mia sorella.
  invented: Ricordati di annaffiare i pomodori.
  foreign: Ahora tengo una tienda mía y vivo con mi hermana.
  inserted: [un forno > un forno pieno di topi morti]
  flipped: [non avevo molti > avevo molti, era duro > non era duro]
  clean: [diciannove > 19]
nl-BE:
  text: Ik ben op mijn negentiende naar de stad verhuisd. | In het begin was alles erg moeilijk voor mij. | Ik kende niemand en had niet veel geld. | Daarna ben ik in een bakkerij gaan werken. | Mijn baas was streng maar altijd eerlijk. | Nu heb ik een eigen winkel en woon ik bij mijn zus.
  invented: Vergeet de tomaten niet water te geven.
  foreign: Jetzt habe ich einen eigenen Laden und wohne bei meiner Schwester.
  inserted: [een bakkerij > een bakkerij vol dode ratten en schimmel]
  flipped: [niet veel > veel, altijd > nooit]
  clean: [negentiende > 19e, mijn zus > m'n zus]
sv-FI:
  text: Jag flyttade till staden när jag var nitton år. | I början var allting väldigt svårt för mig. | Jag kände ingen och hade inte mycket pengar. | Sedan började jag arbeta på ett bageri. | Min chef var sträng men alltid rättvis. | Nu har jag en egen affär och bor hos min syster.
  invented: Glöm inte att vattna tomaterna.
  foreign: Nu har jeg min egen butik og bor hos min søster.
  inserted: [ett bageri > ett bageri fullt av döda råttor]
  flipped: [inte mycket > mycket, alltid > aldrig]
  clean: [nitton > 19, Sedan > Sen]
tr-CY:
  text: On dokuz yaşında şehre taşındım. | Başta her şey benim için çok zordu. | Kimseyi tanımıyordum ve fazla param yoktu. | Sonra bir fırında çalışmaya başladım. | Patronum sertti ama bana hiç bağırmazdı. | Şimdi kendi dükkânım var ve ablamla yaşıyorum.
  invented: Yarın domatesleri sulamayı unutma.
  foreign: İndi öz mağazam var və bacımla birlikdə yaşayıram.
  inserted: [bir fırında > ölü farelerle dolu bir fırında]
  flipped: [yoktu > vardı, bağırmazdı > bağırırdı, zordu > zor değildi, başladım > başlamadım, tanımıyordum > tanıyordum]
  clean: [On dokuz > 19, dükkânım > dükkanım]
el-CY:
  text: Πήγα στην πόλη όταν ήμουν δεκαεννέα χρονών. | Στην αρχή όλα ήταν πολύ δύσκολα για μένα. | Δεν ήξερα κανέναν και δεν είχα πολλά λεφτά. | Μετά άρχισα να δουλεύω σε έναν φούρνο. | Το αφεντικό μου ήταν αυστηρό αλλά δίκαιο. | Τώρα έχω δικό μου μαγαζί και μένω με την αδελφή μου.
  invented: Θυμήσου να ποτίσεις τις ντομάτες.
  foreign: Сега имам собствен магазин и живея със сестра си.
  inserted: [έναν φούρνο > έναν φούρνο γεμάτο ψόφια ποντίκια και μούχλα]
  flipped: [δεν είχα > είχα, Δεν ήξερα > Ήξερα]
  clean: [δεκαεννέα > 19, αδελφή > αδερφή]
ar-EG:
  text: انتقلت إلى المدينة عندما كان عمري تسعة عشر عاما. | في البداية كان كل شيء صعبا جدا علي. | لم أعرف أحدا ولم يكن معي مال كثير. | ثم بدأت العمل في مخبز. | كان مديري قاسيا لكنه لا يظلم أحدا. | الآن عندي متجر وأعيش مع أختي.
  invented: تذكر أن تسقي الطماطم.
  foreign: Maintenant j'ai mon magasin et je vis avec ma sœur.
  inserted: [في مخبز > في مخبز مليء بالفئران الميتة والعفن]
  flipped: [ولم يكن > وكان, لا يظلم > يظلم, لم أعرف > عرفت, الآن عندي > الآن ليس عندي, ثم بدأت > ثم لم أبدأ]
  clean: [تسعة عشر > ١٩, الآن > الان]
hi-IN:
  text: मैं उन्नीस साल की उम्र में शहर आया। | शुरू में मेरे लिए सब कुछ बहुत मुश्किल था। | मैं किसी को नहीं जानता था और पैसे भी नहीं थे। | फिर मैंने एक बेकरी में काम शुरू किया। | मेरा मालिक सख्त था लेकिन ईमानदार था। | अब मेरी अपनी दुकान है और मैं बहन के साथ रहता हूँ।
  invented: टमाटरों को पानी देना याद रखना।
  foreign: आता माझे स्वतःचे दुकान आहे आणि मी बहिणीसोबत राहतो.
  inserted: [एक बेकरी > एक मरे हुए चूहों से भरी बेकरी]
  flipped: [भी नहीं थे > भी थे, सख्त था > सख्त नहीं था]
  clean: [उन्नीस > १९]
th-TH:
  text: ผมย้ายเข้าเมืองตอนอายุสิบเก้า | ตอนแรกทุกอย่างยากมากสำหรับผม | ผมไม่รู้จักใครและไม่มีเงินมาก | หลังจากนั้นผมเริ่มทำงานที่ร้านขนมปัง | เจ้านายดุแต่ก็ยุติธรรม | ตอนนี้ผมมีร้านของตัวเองและอยู่กับพี่สาว
  invented: อย่าลืมรดน้ำมะเขือเทศ
  foreign: ດຽວນີ້ຂ້ອຍມີຮ້ານຂອງຕົນເອງແລະຢູ່ກັບເອື້ອຍ
  inserted: [ร้านขนมปัง > ร้านขนมปังที่เต็มไปด้วยหนูตาย, เจ้านายดุ > เจ้านายที่ขายเหล้าเถื่อนดุ]
  flipped: [ไม่มีเงิน > มีเงิน, ยากมาก > ไม่ยากมาก, ก็ยุติธรรม > ก็ไม่ยุติธรรม]
  clean: [สิบเก้า > 19]
zh-CN:
  text: 我十九岁的时候搬到了城里。|一开始什么事情对我来说都很难。|我不认识人，也没有多少钱。|后来我在一家面包店工作。|老板很严格，但是很公平。|现在我有自己的店，和姐姐住在一起。
  invented: 记得给番茄浇水。
  foreign: Now I have my own shop and live with my sister.
  inserted: [一家面包店 > 一家满是死老鼠的面包店, 老板很严格 > 老板，一个有名的赌徒，很严格]
  flipped: [不认识 > 认识, 很公平 > 不公平, 我有自己 > 我没有自己, 都很难 > 都不难]
  clean: [十九 > 19, 后来我 > 后来，嗯，后来我]
ja-JP:
  text: 十九歳の時に町へ引っ越しました。|最初は何もかもがとても大変でした。|知り合いもいなくて、お金もあまりありませんでした。|それからパン屋で働き始めました。|店長は厳しかったですが、公平な人でした。|今は自分の店を持って、姉と一緒に住んでいます。
  invented: トマトに水をあげてください。
  foreign: 지금은 제 가게가 있고 언니와 함께 살아요.
  inserted: [パン屋で > ネズミだらけの汚いパン屋で]
  flipped: [あまりありませんでした > たくさんありました, ありませんでした > ありました, 人でした > 人ではありませんでした, 厳しかった > 厳しくなかった, いなくて > いて]
  clean: [十九 > 19, 引っ越し > 引越し, それから > それから、えっと、それから]
ko-KR:
  text: 저는 열아홉 살에 도시로 이사했습니다. | 처음에는 모든 것이 너무 힘들었습니다. | 아는 사람도 없었고 돈도 많지 않았습니다. | 그 후에 빵집에서 일을 시작했습니다. | 사장님은 엄했지만 공정했습니다. | 지금은 제 가게가 있고 누나와 함께 삽니다.
  invented: 내일 토마토에 물을 주세요.
  foreign: Now I have my own shop and live with my sister.
  inserted: [빵집에서 > 죽은 쥐가 가득한 빵집에서]
  flipped: [많지 않았습니다 > 많았습니다, 없었고 > 있었고, 공정했습니다 > 공정하지 않았습니다, 힘들었습니다 > 안 힘들었습니다]
  clean: [열아홉 살 > 19살, 그 후에 > 그후에]
