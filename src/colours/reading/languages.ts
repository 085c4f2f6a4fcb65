// What one output cannot teach: which suits are red, and which words mean winning and losing.
// Words are split by spaces, accents are optional, and a final * takes any ending.
// In `suits`, `courts` and `colours` the spaces split the meanings, and a / splits their spellings.

export const SENSES = [
  'win',
  // Wins a trick, but says nothing of the game.
  'take',
  'lose',
  'draw',
  'trick',
  'tricks',
  'cards',
  'game',
  'left',
  'not',
  // May stand in a sentence, and changes nothing.
  'small',
] as const;
export type Sense = (typeof SENSES)[number];

export type Language = Readonly<Partial<Record<Sense, string>>> & {
  /** Hearts, diamonds, spades, clubs. */
  readonly suits: string;
  /** Ace, jack, queen, king. */
  readonly courts: string;
  /** What joins a rank to its suit. */
  readonly of?: string;
  /** Red, black. */
  readonly colours: string;
  readonly user?: string;
  readonly computer?: string;
};

/** Known in a text of any language. */
export const BORROWED: Language = {
  suits: '',
  courts: '',
  colours: 'red/r/🔴/🟥 black/b/⚫/⬛',
  user: 'user player',
  computer: 'computer cpu pc bot robot',
  small: ':',
};

export const ENGLISH: Language = {
  suits: 'heart/hearts diamond/diamonds spade/spades club/clubs',
  courts: 'ace jack/knave queen king',
  colours: '',
  user: "you your yours you've you're human",
  computer: "comp dealer opponent machine ai i i've me my mine",
  win: 'win wins won winner victory champion beat beats',
  take: 'take takes took get gets got claim claims scored collect collects',
  lose: 'lose loses lost',
  draw: 'draw drawn drew stalemate tie tied',
  trick: 'trick round hand pile point',
  tricks: 'tricks rounds hands piles',
  cards: 'card cards',
  game: 'game match overall',
  left: 'left over leftover leftovers remaining remain rest spare unused unclaimed',
  not: "not no never nobody neither doesn't didn't don't",
  small:
    "the a an this that it it's is was are has have had to goes go by with for of and s so therefore " +
    'chose choose chooses chosen choice choices picked pick picks selected selects selection plays ' +
    'played sequence pattern colours colors guess went score scores total totals final result ' +
    'results outcome points awarded each both vs out congratulations sorry',
};

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  {
    suits: 'herz karo pik kreuz/treff',
    courts: 'ass/as bube/b dame/d könig/koenig',
    colours: 'rot/r schwarz/s',
    user: 'du dich dir dein* sie ihre spieler* benutzer*',
    computer: 'rechner* ich mich mir mein*',
    win: 'gewinn* gewonnen sieg*',
    lose: 'verlier* verloren',
    draw: 'unentschieden gleichstand remis',
    trick: 'stich',
    small: 'der die das den hat hast und wählt wählst gewählt',
    tricks: 'stiche*',
    cards: 'karte*',
    not: 'nicht kein* niemand*',
  },
  {
    suits: 'corazones diamantes/rombos picas/espadas tréboles',
    courts: 'as jota/sota reina/dama rey',
    of: 'de',
    colours: 'rojo/roja/r negro/negra/n',
    user: 'tú te ti tus has tienes ganas ganaste usuario jugador*',
    computer: 'ordenador computador* máquina yo me mí mis',
    win: 'gana* gano',
    lose: 'pierd* perd*',
    draw: 'empat*',
    trick: 'baza ronda',
    small: 'el la y tiene es eligió elige',
    tricks: 'bazas rondas',
    cards: 'carta*',
    not: 'no nadie',
  },
  {
    suits: 'cœur/coeur/cœurs/coeurs carreau/carreaux pique/piques trèfle/trèfles',
    courts: 'as valet/v dame/d roi/r',
    of: 'de',
    colours: 'rouge/r noir/noire/n',
    user: 'vous votre vos tu toi ta ton tes joueur utilisateur',
    computer: 'ordi* machine je moi ma mon mes',
    win: 'gagn* remport* victoire vainqueur',
    lose: 'perd* défaite',
    draw: 'égalité nul',
    trick: 'pli levée',
    small: 'le la l a avez et choisi choisit',
    tricks: 'plis levées',
    cards: 'carte*',
    not: 'pas aucun* personne',
  },
  {
    suits: 'cuori quadri picche fiori',
    courts: 'asso fante/jack donna/regina re',
    of: 'di',
    colours: 'rosso/rossa/r nero/nera/n',
    user: 'tu te tua tue hai vinci giocatore utente',
    computer: 'calcolatore io me mia ho',
    win: 'vinc* vint* vittoria',
    lose: 'perd* perso',
    draw: 'pareggi* parità',
    trick: 'presa mano',
    tricks: 'prese mani',
    cards: 'carta carte',
    not: 'non nessun*',
  },
  {
    suits: 'copas ouros espadas paus',
    courts: 'ás valete dama/rainha rei',
    of: 'de',
    colours: 'vermelho/vermelha/v preto/preta/p',
    user: 'você sua suas tu tua jogador usuário utilizador',
    computer: 'computador máquina eu mim minha',
    win: 'ganh* venc* vitória',
    lose: 'perd* derrota',
    draw: 'empat*',
    trick: 'vaza rodada',
    tricks: 'vazas rodadas',
    cards: 'carta*',
    not: 'não ninguém',
  },
  {
    suits: 'harten ruiten schoppen klaveren/klaver',
    courts: 'aas boer/b vrouw/v heer/koning/h',
    colours: 'rood/r zwart/z',
    user: 'jij je jou jouw speler gebruiker',
    computer: 'ik mij mijn',
    win: 'wint win winnaar gewonnen',
    lose: 'verlie* verloren',
    draw: 'gelijk*',
    trick: 'slag',
    tricks: 'slagen',
    cards: 'kaart*',
    not: 'niet geen niemand',
  },
  {
    suits: 'kier karo pik trefl',
    courts: 'as walet/w dama/d król',
    colours: 'czerwony/czerwona/czerwone czarny/czarna/czarne',
    user: 'ty ciebie twój twoj* wygrywasz wygrałeś gracz* użytkownik*',
    computer: 'komputer* ja mnie mój moj*',
    win: 'wygr* zwyci*',
    lose: 'przegr*',
    draw: 'remis',
    trick: 'lewa lewę',
    tricks: 'lewy lew',
    cards: 'kart*',
    not: 'nie nikt',
  },
  {
    suits: 'чирва/чирви/черва/черви бубна/бубни піка/піки трефа/трефи/хрести',
    courts: 'туз/т валет/в дама/д король/к',
    colours: 'червоний/червона чорний/чорна',
    user: 'ви вас вам ваш* ти тво* гравець гравц* користувач*',
    computer: 'комп* бот* я мій моя',
    win: 'перем* вигра*',
    lose: 'програв* програл* поразка',
    draw: 'нічия',
    trick: 'взятка взятку',
    tricks: 'взятки взяток',
    cards: 'карт*',
    not: 'не ніхто',
  },
  {
    suits: 'черви/червей бубны/бубен/буби пики/пик трефы/треф/крести',
    courts: 'туз/т валет/в дама/д король/к',
    colours: 'красный/красная/к чёрный/чёрная/ч',
    user: 'вы вас вам ваш* ты тво* игрок* пользовател*',
    computer: 'компьютер* бот* я мой моя',
    win: 'побед* выигр*',
    lose: 'проигр* поражение',
    draw: 'ничья',
    trick: 'взятка взятку',
    tricks: 'взятки взяток',
    cards: 'карт*',
    not: 'не никто',
  },
  {
    suits: 'kupa karo maça sinek',
    courts: 'as vale/bacak kız papaz',
    colours: 'kırmızı/k siyah/s',
    user: 'sen senin siz sizin kazandın* oyuncu* kullanıcı*',
    computer: 'bilgisayar* ben benim',
    win: 'kazan*',
    lose: 'kaybet*',
    draw: 'berabere*',
    trick: 'el eli',
    cards: 'kart*',
    not: 'yok kimse*',
  },
  {
    suits: '红桃/红心 方块/方片 黑桃 梅花',
    courts: '',
    colours: '红/红色 黑/黑色',
    user: '你 您 玩家 用户',
    computer: '电脑 计算机 我',
    win: '赢 胜',
    lose: '输了',
    draw: '平局 平手 打平',
    trick: '墩',
    cards: '张',
    not: '不 没',
  },
  {
    suits: 'ハート ダイヤ スペード クラブ/クローバー',
    courts: 'エース ジャック クイーン キング',
    of: 'の',
    colours: '赤 黒',
    user: 'あなた プレイヤー',
    computer: 'コンピューター コンピュータ',
    win: '勝',
    lose: '負',
    draw: '引き分け',
  },
  // In these, only the cards and the colours.
  ...[
    ['hertta ruutu pata risti', 'ässä jätkä/sotilas rouva/kuningatar kuningas', 'punainen musta'],
    ['hjärter ruter spader klöver', 'ess knekt dam kung', 'röd svart'],
    [
      'hjerter ruder/ruter spar klør/kløver',
      'es/ess knægt/knekt/bonde dame konge',
      'rød sort/svart',
    ],
    ['srdce káry/káro piky kříže/trefy', 'eso kluk/spodek dáma král', 'červená černá/čierna'],
    ['kőr káró pikk treff', 'ász bubi dáma király', 'piros fekete'],
    ['hati wajik sekop keriting', 'as jack ratu raja', 'merah hitam'],
    ['cơ rô bích chuồn/tép', 'át bồi đầm già', 'đỏ đen'],
    ['하트 다이아몬드/다이아 스페이드 클럽/클로버', '에이스 잭 퀸 킹', '빨강 검정'],
  ].map(([suits = '', courts = '', colours = '']) => ({ suits, courts, colours })),
];
