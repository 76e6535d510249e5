<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Fireworks</name>
    <message>
      <source>By its hints and the cards in sight, this card can’t fit. A bomb will explode.</source>
      <translation>ヒントと見えているカードから、このカードは出せません。爆弾が爆発します。</translation>
    </message>
    <message>
      <source>By its hints and the cards in sight, this is a last copy. Its stack could never be finished.</source>
      <translation>ヒントと見えているカードから、これは最後の1枚です。その列は完成できなくなります。</translation>
    </message>
    <message>
      <source>Games can be saved and read.</source>
      <translation>ゲームの保存と読み込みができます。</translation>
    </message>
    <message>
      <source>A sound was played. If you heard nothing, check the volume.</source>
      <translation>音を再生しました。聞こえなかった場合は音量を確認してください。</translation>
    </message>
    <message>
      <source>No sound could be played. The game works without.</source>
      <translation>音を再生できませんでした。音がなくても遊べます。</translation>
    </message>
    <message>
      <source>Fireworks can’t open a table here ({cause}).</source>
      <translation>ここではテーブルを開けません（{cause}）。</translation>
    </message>
    <message>
      <source>It needs an open table.</source>
      <translation>確認には開いたテーブルが必要です。</translation>
    </message>
    <message>
      <source>A table opened on port {port}, and this computer joined it. Only a friend can try your firewall.</source>
      <translation>ポート{port}でテーブルを開き、このコンピューターから参加できました。ファイアウォールは友だちに試してもらう必要があります。</translation>
    </message>
    <message>
      <source>A table could be announced on this network, and found.</source>
      <translation>このネットワークでテーブルを告知し、見つけることができました。</translation>
    </message>
    <message>
      <source>Tables on this network can’t be listed. Use an invite.</source>
      <translation>このネットワークのテーブルは一覧できません。招待を使ってください。</translation>
    </message>
    <message>
      <source>Your router opened a port when it was asked.</source>
      <translation>ルーターは要求に応じてポートを開きました。</translation>
    </message>
    <message>
      <source>Friends outside will need a relay.</source>
      <translation>外部の友だちにはリレーが必要です。</translation>
    </message>
    <message>
      <source>This system can check a relay’s certificate.</source>
      <translation>このシステムはリレーの証明書を検証できます。</translation>
    </message>
    <message>
      <source>This system’s certificate check can’t be used, so a wss:// relay can’t be reached.</source>
      <translation>このシステムの証明書検証を使えないため、wss:// のリレーに接続できません。</translation>
    </message>
    <message>
      <source>You are asked about relays when you first host for friends anywhere.</source>
      <translation>リレーの利用は、どこからでも参加できるテーブルを初めて開くときに確認します。</translation>
    </message>
    <message>
      <source>The host has made a new invite, which only they can pass on.</source>
      <translation>ホストが新しい招待を作成しました。共有できるのはホストだけです。</translation>
    </message>
    <message>
      <source>The host’s computer has stopped saving, but you can play on.</source>
      <translation>ホストのパソコンで保存が止まりましたが、プレイは続けられます。</translation>
    </message>
    <message>
      <source>d MMMM</source>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>today</source>
      <translation>今日</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>昨日</translation>
    </message>
    <message>
      <source>Your guests will be sent away.</source>
      <translation>ゲストは退出になります。</translation>
    </message>
    <message>
      <source>You are at {address}.</source>
      <translation>あなたのアドレス：{address}</translation>
    </message>
    <message>
      <source>The code works only for friends who have your relay in their Preferences.</source>
      <translation>コードは、設定にあなたのリレーを登録した友達だけが使えます。</translation>
    </message>
    <message>
      <source>Port {port} was in use.</source>
      <translation>ポート{port}は使用中でした。</translation>
    </message>
    <message>
      <source>Through a relay: {names}.</source>
      <translation>リレー経由：{names}。</translation>
    </message>
    <message>
      <source>The table was not handed over, so it is still here.</source>
      <translation>引き継ぎは行われず、テーブルはここにあります。</translation>
    </message>
    <message>
      <source>The new host’s computer can’t be reached from here, so the table is still here.</source>
      <translation>新しいホストのコンピューターに接続できないため、テーブルはここにあります。</translation>
    </message>
    <message>
      <source>The hand-over could not be saved, so the table is still here.</source>
      <translation>引き継ぎを保存できなかったため、テーブルはここにあります。</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>ホスト</translation>
    </message>
    <message>
      <source>Another window has a table open under the same invite. Close that table first.</source>
      <translation>別のウィンドウで同じ招待のテーブルが開いています。先にそのテーブルを閉じてください。</translation>
    </message>
    <message>
      <source>On your network. The host is asked to let you in.</source>
      <translation>同じネットワーク内。参加にはホストの許可が必要です。</translation>
    </message>
    <message>
      <source>A server’s table</source>
      <translation>サーバーのテーブル</translation>
    </message>
    <message>
      <source>From any network</source>
      <translation>どのネットワークからでも</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>ゲスト</translation>
    </message>
    <message>
      <source>Works on this network only</source>
      <translation>このネットワーク内でのみ有効</translation>
    </message>
    <message>
      <source>One from your own games</source>
      <translation>自分のゲームから1問</translation>
    </message>
    <message>
      <source>{count} from your own games</source>
      <translation>自分のゲームから{count}問</translation>
    </message>
    <message>
      <source>One to try again</source>
      <translation>再挑戦が1問</translation>
    </message>
    <message>
      <source>{count} to try again</source>
      <translation>再挑戦が{count}問</translation>
    </message>
    <message>
      <source>One solved</source>
      <translation>1問正解</translation>
    </message>
    <message>
      <source>{count} solved</source>
      <translation>{count}問正解</translation>
    </message>
    <message>
      <source>Find the right move</source>
      <translation>正しい一手を探そう</translation>
    </message>
    <message>
      <source>Whoever has the invite can join, so share it only with friends.</source>
      <translation>招待があれば誰でも参加できます。友達にだけ伝えてください。</translation>
    </message>
    <message>
      <source>No move can be made without a connection.</source>
      <translation>接続がない間は手を進められません。</translation>
    </message>
    <message>
      <source>No move can be made while the host changes.</source>
      <translation>ホストの交代中は手を進められません。</translation>
    </message>
    <message>
      <source>The last rounds</source>
      <translation>終盤</translation>
    </message>
    <message>
      <source>Saving a card</source>
      <translation>カードを守る</translation>
    </message>
    <message>
      <source>A clear hint</source>
      <translation>わかりやすいヒント</translation>
    </message>
    <message>
      <source>Getting a card played</source>
      <translation>カードを出してもらう</translation>
    </message>
    <message>
      <source>Playing in time</source>
      <translation>遅れずに出す</translation>
    </message>
    <message>
      <source>A safe move</source>
      <translation>安全な手</translation>
    </message>
    <message>
      <source>The game is nearly over. Find the move that leads to the highest score.</source>
      <translation>ゲームは終盤です。得点が最も高くなる手を見つけましょう。</translation>
    </message>
    <message>
      <source>A 5 earns no token here.</source>
      <translation>ここでは5を出してもトークンは戻りません。</translation>
    </message>
    <message>
      <source>Get {name}’s {face} played before your next turn.</source>
      <translation>次の自分の番までに、{name}に{face}を出してもらいましょう。</translation>
    </message>
    <message>
      <source>You know enough to play one of your cards. Which is it?</source>
      <translation>手札に、出せるとわかるカードが1枚あります。どれでしょう？</translation>
    </message>
    <message>
      <source>Find a safe move: one that leads to no bomb, and loses no card that is needed.</source>
      <translation>安全な手を見つけましょう。爆発を招かず、必要なカードも失わない手です。</translation>
    </message>
    <message>
      <source>That does no harm, but it gets no card played or saved, and another move does.</source>
      <translation>害はありませんが、カードを出すことにも守ることにもなりません。それができる手がほかにあります。</translation>
    </message>
    <message>
      <source>That is the move that was made in the game.</source>
      <translation>それは実際のゲームで選ばれた手です。</translation>
    </message>
    <message>
      <source>It works on this deal, but not on others that look the same to you.</source>
      <translation>この配札ではうまくいきますが、あなたには同じに見える別の配札では失敗します。</translation>
    </message>
    <message>
      <source>{name} now plays {other}, and keeps {face}.</source>
      <translation>これで{name}は{other}を出し、{face}を残します。</translation>
    </message>
    <message>
      <source>{name} now discards {other}, and keeps {face}.</source>
      <translation>これで{name}は{other}を捨て、{face}を残します。</translation>
    </message>
    <message>
      <source>A hint draws no card, so the game lasts longer.</source>
      <translation>ヒントではカードを引かないので、ゲームが長く続きます。</translation>
    </message>
    <message>
      <source>The team plays {cards}, for {score}.</source>
      <translation>チームは{cards}を出して、{score}点になります。</translation>
    </message>
    <message>
      <source>The real game went otherwise. {deed}</source>
      <translation>実際のゲームは違いました。{deed}</translation>
    </message>
    <message>
      <source>Suppose you tell {name} about {topic} instead.</source>
      <translation>代わりに{name}へ「{topic}」のヒントを出したとします。</translation>
    </message>
    <message>
      <source>Suppose you make the usual discard instead.</source>
      <translation>代わりにいつも通りに捨てたとします。</translation>
    </message>
    <message>
      <source>Suppose you play your {face} instead.</source>
      <translation>代わりに自分の{face}を出したとします。</translation>
    </message>
    <message>
      <source>Then too few turns are left to play every card.</source>
      <translation>すると、すべてのカードを出すには手番が足りなくなります。</translation>
    </message>
    <message>
      <source>The hints and the cards in sight show that this card can’t fit.</source>
      <translation>ヒントと見えているカードから、そのカードは出せないとわかります。</translation>
    </message>
    <message>
      <source>That gives up a card that may be needed.</source>
      <translation>それでは、必要かもしれないカードを失います。</translation>
    </message>
    <message>
      <source>That is a guess. For all that you know, it could be {face}, which doesn’t fit.</source>
      <translation>それは当て推量です。わかっている範囲では、出せない{face}かもしれません。</translation>
    </message>
    <message>
      <source>Then {name} believes that {face} is {faces}, and may later misplay it or let it go.</source>
      <translation>すると{name}は{face}を{faces}と思い込み、あとで失敗したり捨てたりするおそれがあります。</translation>
    </message>
    <message>
      <source>Then the third bomb ends the game.</source>
      <translation>すると3個目の爆弾でゲームが終わります。</translation>
    </message>
    <message>
      <source>Then the game ends at {score}, without {cards}.</source>
      <translation>すると{cards}を出せず、{score}点で終わります。</translation>
    </message>
    <message>
      <source>Then {name} tries {face}, and a bomb explodes.</source>
      <translation>すると{name}が{face}を出し、爆弾が爆発します。</translation>
    </message>
    <message>
      <source>Then {name} discards the last {face}.</source>
      <translation>すると{name}が最後の{face}を捨てます。</translation>
    </message>
    <message>
      <source>Then {name} discards {face}.</source>
      <translation>すると{name}が{face}を捨てます。</translation>
    </message>
    <message>
      <source>Then {name} is misled about {face}, and may later misplay it.</source>
      <translation>すると{name}は{face}を誤解し、あとで失敗するおそれがあります。</translation>
    </message>
    <message>
      <source>Then {name} doesn’t play {face}.</source>
      <translation>すると{name}は{face}を出しません。</translation>
    </message>
    <message>
      <source>That leaves a card unplayed that you could know to fit.</source>
      <translation>それでは、出せるとわかるカードが手札に残ります。</translation>
    </message>
    <message>
      <source>Steady bot</source>
      <translation>堅実ボット</translation>
    </message>
    <message>
      <source>Sharp bot</source>
      <translation>上級ボット</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>堅実</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>上級</translation>
    </message>
    <message>
      <source>Steady gives plain hints, and suits newcomers.</source>
      <translation>堅実は素直なヒントを出すので、初心者向きです。</translation>
    </message>
    <message>
      <source>Sharp scores more, with subtler hints.</source>
      <translation>上級は巧みなヒントで高得点を狙います。</translation>
    </message>
    <message>
      <source>a card</source>
      <translation>カード</translation>
    </message>
    <message>
      <source>The hints and the cards in sight prove that it fits.</source>
      <translation>ヒントと見えているカードから、確実に出せます。</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should fit.</source>
      <translation>ヒントが出すべきカードとして示しているので、置けるはずです。</translation>
    </message>
    <message>
      <source>A hint about another card only makes sense if this one fits.</source>
      <translation>別のカードへのヒントは、このカードが出せる場合にだけ意味が通ります。</translation>
    </message>
    <message>
      <source>A hint about useless cards only makes sense if this one fits.</source>
      <translation>不要なカードへのヒントは、このカードが出せる場合にだけ意味が通ります。</translation>
    </message>
    <message>
      <source>A teammate’s unexpected discard pointed at this place in the hand.</source>
      <translation>仲間の意外な捨て札が、手札のこの位置を指しました。</translation>
    </message>
    <message>
      <source>It is a guess, but the team can spare a bomb.</source>
      <translation>当て推量ですが、爆弾にはまだ余裕があります。</translation>
    </message>
    <message>
      <source>It is meant to get {card} played.</source>
      <translation>{card}を出してもらうのが狙いです。</translation>
    </message>
    <message>
      <source>What it rules out should get {card} played, once that fits.</source>
      <translation>消去法で、出せるようになったら{card}を出してもらう狙いです。</translation>
    </message>
    <message>
      <source>It points at {card}, so that a card hinted earlier is played before it.</source>
      <translation>{card}を示し、以前ヒントを受けたカードを先に出させます。</translation>
    </message>
    <message>
      <source>It points at {card}, so that a teammate plays a missing card blind.</source>
      <translation>{card}を示し、足りないカードを仲間にヒントなしで出させます。</translation>
    </message>
    <message>
      <source>It points at {card}, so that the next player plays their newest unhinted card blind.</source>
      <translation>{card}を示し、次の人にヒントのない最新のカードを出させます。</translation>
    </message>
    <message>
      <source>It points at useless cards, so that {card} is played blind.</source>
      <translation>不要なカードを示し、{card}をヒントなしで出させます。</translation>
    </message>
    <message>
      <source>It saves {card}, which can be played, though that may take a second hint.</source>
      <translation>今出せる{card}を守ります。出してもらうには、もう1つヒントが要るかもしれません。</translation>
    </message>
    <message>
      <source>It saves {card} from being discarded next.</source>
      <translation>{card}が次に捨てられるのを防ぎます。</translation>
    </message>
    <message>
      <source>It shows a useless card, to be discarded in place of {card}.</source>
      <translation>{card}の代わりに捨てられるよう、不要なカードを教えます。</translation>
    </message>
    <message>
      <source>The team will need {card} later, and this hint asks to keep it.</source>
      <translation>{card}はあとで必要になるので、残すようこのヒントで伝えます。</translation>
    </message>
    <message>
      <source>It marks {card}, which can be played, though that may take a second hint.</source>
      <translation>今出せる{card}に印を付けます。出してもらうには、もう1つヒントが要るかもしれません。</translation>
    </message>
    <message>
      <source>It tells more about {card}.</source>
      <translation>{card}についてさらに伝えます。</translation>
    </message>
    <message>
      <source>It stops {card} from being played by mistake.</source>
      <translation>{card}が誤って出されるのを防ぎます。</translation>
    </message>
    <message>
      <source>It tells nothing new, and only passes the turn, since a discard is not wanted now.</source>
      <translation>今は捨てたくないので、新しい情報はなく手番を回すだけです。</translation>
    </message>
    <message>
      <source>Going by the hints, this card can never be played, so it is free to lose.</source>
      <translation>ヒントによれば、このカードはもう出せないので捨てても平気です。</translation>
    </message>
    <message>
      <source>Of the cards with no hint, it has been held longest, so it seems safe to lose.</source>
      <translation>ヒントのないカードの中でいちばん長く持っているので、捨ててもよさそうです。</translation>
    </message>
    <message>
      <source>With no token for a hint, this unexpected discard tells the next player to keep {card}.</source>
      <translation>トークンがないので、この意外な捨て札で次の人に{card}を残すよう伝えます。</translation>
    </message>
    <message>
      <source>It wins a token for the next player, who has no card to spare.</source>
      <translation>捨てられるカードのない次の人のために、トークンを得ます。</translation>
    </message>
    <message>
      <source>It is meant to get {card} played, which is in the same place of a teammate’s hand.</source>
      <translation>仲間の手札の同じ位置にある{card}を出してもらう狙いです。</translation>
    </message>
    <message>
      <source>Of the ways in which the game could end, this one scores most.</source>
      <translation>終わり方の中で、これが最も高い得点になります。</translation>
    </message>
    <message>
      <source>Of the cards that could go, this one is the least likely to be missed.</source>
      <translation>捨てられるカードの中で、最も惜しくなさそうなカードです。</translation>
    </message>
    <message>
      <source>It would change none of {name}’s plans.</source>
      <translation>{name}の予定は変わらないでしょう。</translation>
    </message>
    <message>
      <source>This hint only passes the turn, since a discard was not wanted.</source>
      <translation>捨てたくなかったため、このヒントは手番を回すだけのものです。</translation>
    </message>
    <message>
      <source>This hint means only what it says.</source>
      <translation>このヒントに言葉以上の意味はありません。</translation>
    </message>
    <message>
      <source>the lit card</source>
      <translation>光っているカード</translation>
    </message>
    <message>
      <source>the lit cards</source>
      <translation>光っているカード</translation>
    </message>
    <message>
      <source>{name} would play it as {faces}.</source>
      <translation>{name}はこれを{faces}として出すでしょう。</translation>
    </message>
    <message>
      <source>{name} would misplay {cards}, taking it for {faces}.</source>
      <translation>{name}は{cards}を{faces}と思い、出して失敗するでしょう。</translation>
    </message>
    <message>
      <source>{name} would play {cards} blind.</source>
      <translation>{name}は{cards}をヒントなしで出すでしょう。</translation>
    </message>
    <message>
      <source>{name} would play {cards}.</source>
      <translation>{name}は{cards}を出すでしょう。</translation>
    </message>
    <message>
      <source>{name} would no longer play {cards}.</source>
      <translation>{name}は{cards}を出すのをやめるでしょう。</translation>
    </message>
    <message>
      <source>{name} would mistake {cards} for {faces}.</source>
      <translation>{name}は{cards}を{faces}と思い込むでしょう。</translation>
    </message>
    <message>
      <source>{name} would play {cards} later.</source>
      <translation>{name}は{cards}を後で出すでしょう。</translation>
    </message>
    <message>
      <source>{name} would keep {cards}, unsure whether to play it.</source>
      <translation>{name}は出すべきか分からず、{cards}を残すでしょう。</translation>
    </message>
    <message>
      <source>{name} would keep {cards}.</source>
      <translation>{name}は{cards}を残すでしょう。</translation>
    </message>
    <message>
      <source>{name} would feel free to discard {cards}.</source>
      <translation>{name}は{cards}を捨ててよいと考えるでしょう。</translation>
    </message>
    <message>
      <source>Earlier hints already ask {name} to play {cards}.</source>
      <translation>これまでのヒントで、{name}には{cards}を出すよう伝わっています。</translation>
    </message>
    <message>
      <source>{name} would keep {cards} for now.</source>
      <translation>{name}はひとまず{cards}を残すでしょう。</translation>
    </message>
    <message>
      <source>It may lead {name} to misplay {cards}, taking it for {faces}.</source>
      <translation>{name}は{cards}を{faces}と思い、出して失敗するかもしれません。</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} blind.</source>
      <translation>{name}に、ヒントのない{cards}を出すよう伝えています。</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards}.</source>
      <translation>{name}に{cards}を出すよう伝えています。</translation>
    </message>
    <message>
      <source>It tells {name} not to play {cards} after all.</source>
      <translation>{name}に、やはり{cards}を出さないよう伝えています。</translation>
    </message>
    <message>
      <source>It may lead {name} to mistake {cards} for {faces}.</source>
      <translation>{name}は{cards}を{faces}と思い込むかもしれません。</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} later.</source>
      <translation>{name}に{cards}を後で出すよう伝えています。</translation>
    </message>
    <message>
      <source>It leaves {name} unsure whether to play {cards} or keep it.</source>
      <translation>{name}には{cards}を出すべきか残すべきか分かりません。</translation>
    </message>
    <message>
      <source>It tells {name} to keep {cards}.</source>
      <translation>{name}に{cards}を残すよう伝えています。</translation>
    </message>
    <message>
      <source>It tells {name} that it is safe to discard {cards}.</source>
      <translation>{name}に{cards}を捨ててよいと伝えています。</translation>
    </message>
    <message>
      <source>It reminds {name} to play {cards}.</source>
      <translation>{name}に{cards}を出すよう念を押しています。</translation>
    </message>
    <message>
      <source>It asks no play of {name}, who should keep {cards} for now.</source>
      <translation>出す指示ではなく、{name}は{cards}をひとまず残します。</translation>
    </message>
    <message>
      <source>{name} may then misplay another card, taking {cards} for {faces}.</source>
      <translation>{name}はその後、別の{cards}を{faces}と思い、出して失敗するかもしれません。</translation>
    </message>
    <message>
      <source>{name} may take a chance, and misplay {cards}.</source>
      <translation>{name}は賭けに出て、{cards}を出して失敗するかもしれません。</translation>
    </message>
    <message>
      <source>{name} can’t be sure of {cards}, but may take a chance.</source>
      <translation>{name}は{cards}に確信を持てませんが、賭けて出すかもしれません。</translation>
    </message>
    <message>
      <source>card {places} from the left</source>
      <translation>左から{places}番目のカード</translation>
    </message>
    <message>
      <source>cards {places} from the left</source>
      <translation>左から{places}番目のカード</translation>
    </message>
    <message>
      <source>Play just one of {cards}: they may be the same card.</source>
      <translation>同じカードかもしれないので、{cards}のうち1枚だけ出しましょう。</translation>
    </message>
    <message>
      <source>Play {cards}.</source>
      <translation>{cards}を出しましょう。</translation>
    </message>
    <message>
      <source>Play {cards}, though no hint has touched it.</source>
      <translation>ヒントは受けていませんが、{cards}を出しましょう。</translation>
    </message>
    <message>
      <source>Don’t play {cards} after all.</source>
      <translation>やはり{cards}は出さないでください。</translation>
    </message>
    <message>
      <source>Play {cards} later: another card may have to come first.</source>
      <translation>別のカードが先かもしれないので、{cards}は後で出しましょう。</translation>
    </message>
    <message>
      <source>Keep {cards} for now: the hint may mean “play it”, or only “keep it”.</source>
      <translation>「出して」か「残して」か分からないので、{cards}はひとまず残しましょう。</translation>
    </message>
    <message>
      <source>Keep {cards}: it is needed later.</source>
      <translation>後で必要なので、{cards}は残しましょう。</translation>
    </message>
    <message>
      <source>You can discard {cards}.</source>
      <translation>{cards}は捨てられます。</translation>
    </message>
    <message>
      <source>Keep {cards} for now: this hint asks for no play.</source>
      <translation>出す指示ではないので、{cards}はひとまず残しましょう。</translation>
    </message>
    <message>
      <source>another card</source>
      <translation>別のカード</translation>
    </message>
    <message>
      <source>It should be {faces}.</source>
      <translation>{faces}のはずです。</translation>
    </message>
    <message>
      <source>{name} should take it for {faces}.</source>
      <translation>{name}は{faces}と考えるはずです。</translation>
    </message>
    <message>
      <source>The hints so far make this certain, with no guessing.</source>
      <translation>これまでのヒントから確実で、推測は要りません。</translation>
    </message>
    <message>
      <source>A card that a hint picks out alone is meant to be played.</source>
      <translation>ヒントが1枚だけを示したら、出してほしいという意味です。</translation>
    </message>
    <message>
      <source>It was the oldest card with no hint, so it was next to be discarded.</source>
      <translation>ヒントのない最も古いカードで、次に捨てられるところでした。</translation>
    </message>
    <message>
      <source>The hint touched the chop, so that is its focus.</source>
      <translation>ヒントがチョップに該当したので、それが対象です。</translation>
    </message>
    <message>
      <source>It is the only card that the hint picked out, so it is the focus.</source>
      <translation>ヒントが示したのはこの1枚なので、これが対象です。</translation>
    </message>
    <message>
      <source>The focus is the newest card that the hint newly touched.</source>
      <translation>対象は、初めて該当したうち最も新しいカードです。</translation>
    </message>
    <message>
      <source>The hint touched no new card, so the focus is the newest that it touched.</source>
      <translation>初めて該当したカードがないので、該当したうち最も新しいものが対象です。</translation>
    </message>
    <message>
      <source>This is a save.</source>
      <translation>これはセーブです。</translation>
    </message>
    <message>
      <source>It may be read as a play hint or a save.</source>
      <translation>出すヒントともセーブとも読めます。</translation>
    </message>
    <message>
      <source>This is a play hint.</source>
      <translation>これは出すヒントです。</translation>
    </message>
    <message>
      <source>By good touch, whatever else it touched should be useful later.</source>
      <translation>グッドタッチにより、ほかの該当カードも後で役立つはずです。</translation>
    </message>
    <message>
      <source>This is a trash push: it newly touches only useless cards, so the next newer one fits.</source>
      <translation>トラッシュプッシュです。初めて該当したのが不要なカードだけなので、その次に新しいカードが出せます。</translation>
    </message>
    <message>
      <source>This is a warning: with no token left, an unexpected discard saves the next player’s chop.</source>
      <translation>警告です。トークンがないとき、意外な捨て札は次の人のチョップを守ります。</translation>
    </message>
    <message>
      <source>This is a positional discard: it calls for the card in the same place of another hand.</source>
      <translation>位置捨てです。別の手札の同じ位置にあるカードを求めています。</translation>
    </message>
    <message>
      <source>This is a bluff: the next player’s newest unhinted card fits, but the hinted card is still one away.</source>
      <translation>ブラフです。次の人のヒントのない最新のカードは出せますが、示されたカードにはまだ1枚足りません。</translation>
    </message>
    <message>
      <source>If it is a bluff, that card is another that fits.</source>
      <translation>ブラフなら、それは出せる別のカードです。</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: your newest unhinted card.</source>
      <translation>フィネスが{face}を求めています。あなたのヒントのない最新のカードです。</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: {name}’s newest unhinted card.</source>
      <translation>フィネスが{face}を求めています。{name}のヒントのない最新のカードです。</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of yours that was hinted earlier.</source>
      <translation>プロンプトが{face}を求めています。あなたが以前ヒントを受けたカードです。</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of {name}’s that was hinted earlier.</source>
      <translation>プロンプトが{face}を求めています。{name}が以前ヒントを受けたカードです。</translation>
    </message>
    <message>
      <source>{name} took it for {faces}.</source>
      <translation>{name}は{faces}と考えていました。</translation>
    </message>
    <message>
      <source>That was wrong.</source>
      <translation>それは誤りでした。</translation>
    </message>
    <message>
      <source>No two players disagreed about a card in this game.</source>
      <translation>このゲームでは、カードについての食い違いはありませんでした。</translation>
    </message>
    <message>
      <source>After turn {turn}, {name} took this card for {faces}, but {hinter} had hinted {face}.</source>
      <translation>{turn}手目の後、{name}はこのカードを{faces}だと思いましたが、{hinter}のヒントは{face}でした。</translation>
    </message>
    <message>
      <source>After turn {turn}, {hinter} expected {name} to play {face}, but {name} wasn’t sure that it fits.</source>
      <translation>{turn}手目の後、{hinter}は{name}が{face}を出すと思いましたが、{name}は出せると確信できませんでした。</translation>
    </message>
    <message>
      <source>one that fits</source>
      <translation>出せるカード</translation>
    </message>
    <message>
      <source>a useless one</source>
      <translation>不要なカード</translation>
    </message>
    <message>
      <source>any of {count} cards</source>
      <translation>{count}種類のどれか</translation>
    </message>
    <message>
      <source>Conventions are agreements about what moves mean. The first says which card you discard when you have nothing better to do.</source>
      <translation>定石とは手の意味についての約束です。その1は、ほかにすることがないときに捨てるカードを決めます。</translation>
    </message>
    <message>
      <source>It is your chop: your oldest card that no hint has touched.</source>
      <translation>それがチョップ、ヒントのない最も古いカードです。</translation>
    </message>
    <message>
      <source>The next card is now your chop. {name} knows that, and can step in if it is a card that the team needs.</source>
      <translation>次のカードがチョップになりました。{name}もそれを知っているので、必要なカードなら止めてくれます。</translation>
    </message>
    <message>
      <source>A hint has touched your 5, so your chop is the card beside it.</source>
      <translation>5にヒントがついたので、チョップはその隣です。</translation>
    </message>
    <message>
      <source>Discard your chop, and your team knows which card to protect.</source>
      <translation>チョップから捨てれば、仲間は守るカードがわかります。</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. So most hints are play hints, which mean “play this card”.</source>
      <translation>すべてを伝えるにはトークンが足りません。そこで、たいていのヒントは「これを出して」という出すヒントです。</translation>
    </message>
    <message>
      <source>You know only that this card is green. Trust {name} that it fits.</source>
      <translation>緑としかわかりませんが、{name}を信じて出しましょう。</translation>
    </message>
    <message>
      <source>It was the green 1. One hint was enough to get it played.</source>
      <translation>緑の1でした。ヒント1つで出せました。</translation>
    </message>
    <message>
      <source>Now {name}’s green 2 fits. Point at it, and at nothing else.</source>
      <translation>{name}の緑の2が出せます。それだけを示しましょう。</translation>
    </message>
    <message>
      <source>{name} knows only “green”, but trusts that you point at a card that fits.</source>
      <translation>{name}は「緑」としか知りませんが、出せるカードだと信じます。</translation>
    </message>
    <message>
      <source>No 3 fits yet, so yours must follow {name}’s green 2. Wait a turn.</source>
      <translation>出せる3はまだありません。{name}の緑の2を待ちます。</translation>
    </message>
    <message>
      <source>A play hint may be for a card that will fit soon, after cards that have had their own hints.</source>
      <translation>出すヒントは、ヒント済みのカードの後で出せるようになるカードを指すこともあります。</translation>
    </message>
    <message>
      <source>The green 2 is on its stack, so your 3 fits now.</source>
      <translation>緑の2が出たので、あなたの3も出せます。</translation>
    </message>
    <message>
      <source>A play hint means “play this card as soon as it fits”.</source>
      <translation>出すヒントは「出せるようになったら出して」です。</translation>
    </message>
    <message>
      <source>A hint may touch several cards, but it is about only one of them. That card is its focus.</source>
      <translation>ヒントが何枚に該当しても、伝えたいのは1枚だけです。それがヒントの対象です。</translation>
    </message>
    <message>
      <source>“Green” touched two cards. The hint is about the newer one, on the left.</source>
      <translation>「緑」は2枚を示しました。対象は左の新しいほうです。</translation>
    </message>
    <message>
      <source>It was the green 1. There is one exception: if a hint touches the chop, the chop is its focus.</source>
      <translation>緑の1でした。例外が1つあります。チョップに該当したら、対象はチョップです。</translation>
    </message>
    <message>
      <source>{name} has two green cards. The one that fits is the chop.</source>
      <translation>{name}の緑は2枚で、出せるほうがチョップです。</translation>
    </message>
    <message>
      <source>The hint touched the chop, so {name} will play that card and keep the newer one.</source>
      <translation>チョップに該当したので、{name}はそれを出し、新しいほうは残します。</translation>
    </message>
    <message>
      <source>The focus is the chop, or else the newest card newly touched.</source>
      <translation>対象はチョップか、新しく示された最新のカードです。</translation>
    </message>
    <message>
      <source>Good touch is a promise: your hints touch only cards that the team still needs, and only one copy of each.</source>
      <translation>グッドタッチとは、まだ必要なカードだけを、同じものは1枚だけ示すという約束です。</translation>
    </message>
    <message>
      <source>“1s” touched two cards. Start with the focus, the newer one.</source>
      <translation>「1」が2枚を示しました。まず対象の新しいほうから。</translation>
    </message>
    <message>
      <source>It was the blue 1. Could your other 1 be blue too? No: {name} would not have touched both copies.</source>
      <translation>青の1でした。もう1枚の1も青でしょうか？いいえ、{name}は同じカードを2枚示したりしません。</translation>
    </message>
    <message>
      <source>So your other 1 fits, and needs no second hint.</source>
      <translation>つまり、もう1枚の1も追加のヒントなしで出せます。</translation>
    </message>
    <message>
      <source>It was the red 1. One hint got two cards played, because you could trust both.</source>
      <translation>赤の1でした。どちらも信じられたので、ヒント1つで2枚出せました。</translation>
    </message>
    <message>
      <source>{name}’s red 2 fits. But “red” would also touch this red 1, which is useless now.</source>
      <translation>{name}の赤の2は出せます。でも「赤」だと、もう不要なこの赤の1にも該当します。</translation>
    </message>
    <message>
      <source>Keep the promise, and point at the red 2 by its number.</source>
      <translation>約束を守って、赤の2は数字で示しましょう。</translation>
    </message>
    <message>
      <source>{name} will play the 2. The red 1 stays untouched, and will be discarded in time.</source>
      <translation>{name}は2を出します。赤の1はヒントがないまま、いずれ捨てられます。</translation>
    </message>
    <message>
      <source>Touch only useful cards, and keep those that hints touch.</source>
      <translation>役に立つカードだけを示し、示されたカードは残します。</translation>
    </message>
    <message>
      <source>A hint on the chop may be a save, which means “keep this card”. Watch {name}’s chop, on the right.</source>
      <translation>チョップへのヒントは「残して」という意味のセーブかもしれません。右端の{name}のチョップに注目。</translation>
    </message>
    <message>
      <source>{name}’s chop is now the only white 5. Save it by its number.</source>
      <translation>{name}のチョップは1枚しかない白の5です。数字でセーブしましょう。</translation>
    </message>
    <message>
      <source>No 5 fits, so {name} will just keep it. A red 3 is lost, so the other red 3 is a last copy too.</source>
      <translation>出せる5はないので、{name}は残します。赤の3が1枚失われたので、もう1枚も最後の1枚です。</translation>
    </message>
    <message>
      <source>“3s” touched your chop, and no 3 fits. So it means “keep these”: your chop may be the last red 3.</source>
      <translation>「3」がチョップを示し、出せる3はありません。つまり「残して」です。最後の赤の3かもしれません。</translation>
    </message>
    <message>
      <source>Don’t play a 3. Your chop has moved to the next unhinted card.</source>
      <translation>3は出しません。チョップは次のヒントのないカードに移りました。</translation>
    </message>
    <message>
      <source>A 2 is worth saving even if it is not a last copy, because its stack can’t grow without one.</source>
      <translation>2は最後の1枚でなくてもセーブする価値があります。2がないと先へ進めないからです。</translation>
    </message>
    <message>
      <source>{name}’s chop is a 2. Say its number: “blue” would mean “play it”.</source>
      <translation>{name}のチョップは2です。「青」は「出して」になるので数字で。</translation>
    </message>
    <message>
      <source>If a hint on your chop could be a save, keep the card.</source>
      <translation>チョップへのヒントがセーブかもしれなければ、残します。</translation>
    </message>
    <message>
      <source>A prompt gets two cards played with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>プロンプトはヒント1つで2枚出させます。あなたには前にセーブされた2があり、次は{other}の番です。</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3, but it needs the red 2 first. You see no red 2, so you must hold it.</source>
      <translation>{other}は{name}に赤の3を示しましたが、先に赤の2が必要です。見当たらないので、あなたが持っています。</translation>
    </message>
    <message>
      <source>A prompt means your newest hinted card that could be the red 2.</source>
      <translation>対象は、赤の2でありうるヒント済みの最新のカードです。</translation>
    </message>
    <message>
      <source>It was the red 2, though nobody told you its colour. Now {name}’s red 3 fits.</source>
      <translation>色は聞いていませんが、赤の2でした。これで{name}の赤の3が出せます。</translation>
    </message>
    <message>
      <source>{name}’s hinted 2 is green, and {other} holds the green 3.</source>
      <translation>{name}のヒント済みの2は緑で、{other}は緑の3を持っています。</translation>
    </message>
    <message>
      <source>{name} sees that the green 3 needs a green 2, and will reason just as you did.</source>
      <translation>{name}は緑の3に緑の2が必要だと気づき、あなたと同じように考えます。</translation>
    </message>
    <message>
      <source>When a card is missing, look among your hinted cards first.</source>
      <translation>足りないカードは、まずヒント済みの中から探します。</translation>
    </message>
    <message>
      <source>A finesse gets a card played that no hint has touched. {other} moves first, then you, then {name}.</source>
      <translation>フィネスは、ヒントのないカードを出させます。順番は{other}、あなた、{name}です。</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 2, but it needs the red 1 first. You see no red 1, so you must hold it.</source>
      <translation>{other}は{name}に赤の2を示しましたが、先に赤の1が必要です。見当たらないので、あなたが持っています。</translation>
    </message>
    <message>
      <source>You have no hinted card, so it is your newest unhinted one.</source>
      <translation>ヒント済みのカードがないので、最新のカードが対象です。</translation>
    </message>
    <message>
      <source>It was the red 1, played with no hint of its own. Now {name}’s red 2 fits.</source>
      <translation>赤の1でした。直接のヒントなしで出せました。これで{name}の赤の2が出せます。</translation>
    </message>
    <message>
      <source>{name}’s newest card is the green 1, and {other} holds the green 2.</source>
      <translation>{name}の最新のカードは緑の1で、{other}は緑の2を持っています。</translation>
    </message>
    <message>
      <source>{name} sees that the green 2 needs a green 1, and will reason just as you did.</source>
      <translation>{name}は緑の2に緑の1が必要だと気づき、あなたと同じように考えます。</translation>
    </message>
    <message>
      <source>With no card to prompt, play your newest unhinted card.</source>
      <translation>プロンプトでなければ、ヒントのない最新のカードを出します。</translation>
    </message>
    <message>
      <source>In a reverse finesse, the missing card is held by someone who moves after the player who gets the hint.</source>
      <translation>リバースフィネスでは、足りないカードを、ヒントを受けた人より後の人が持っています。</translation>
    </message>
    <message>
      <source>Your red card looks like the red 1. But {name}’s newest card is a red 1, so yours may be the red 2.</source>
      <translation>あなたの赤は1に思えます。でも{name}の最新のカードが赤の1なので、赤の2かもしれません。</translation>
    </message>
    <message>
      <source>Don’t play it yet. Wait one round, and see what {name} does.</source>
      <translation>まだ出しません。一巡待って{name}の手を見ましょう。</translation>
    </message>
    <message>
      <source>If {name} plays the red 1, you hold the red 2. If not, you hold a red 1 yourself.</source>
      <translation>{name}が赤の1を出せば、あなたのは赤の2です。出さなければ赤の1です。</translation>
    </message>
    <message>
      <source>{name} played the red 1 with no hint, so yours is the red 2.</source>
      <translation>{name}がヒントなしで赤の1を出したので、赤の2です。</translation>
    </message>
    <message>
      <source>Before you play, look at your teammates’ newest cards.</source>
      <translation>出す前に、仲間の最新のカードを確かめましょう。</translation>
    </message>
    <message>
      <source>A bluff looks like a finesse, but gets some other card played. It works only on the very next player.</source>
      <translation>ブラフはフィネスに見えますが、別のカードを出させます。使えるのはすぐ次の人にだけです。</translation>
    </message>
    <message>
      <source>{name}’s red 2 needs a red 1. Answer at once, as for a finesse.</source>
      <translation>{name}の赤の2には赤の1が必要です。フィネスと同じくすぐ応えます。</translation>
    </message>
    <message>
      <source>It was the blue 1: a bluff! It fitted all the same. {name} sees that it was not red, and so keeps the red 2.</source>
      <translation>青の1、ブラフでした！それでも出せました。{name}は赤でなかったのを見て、赤の2を残します。</translation>
    </message>
    <message>
      <source>Now {name} points at a white card of yours. {other} moves before you, so watch {other}’s newest card.</source>
      <translation>今度は{name}があなたの白を示しました。先に動く{other}の最新のカードに注目。</translation>
    </message>
    <message>
      <source>{other} answered with a yellow 1, so this was a bluff too. Your card is one away from fitting: keep your white 2.</source>
      <translation>{other}は黄の1で応えたので、これもブラフです。あなたのカードはあと1つで出せる白の2です。残しましょう。</translation>
    </message>
    <message>
      <source>{name}’s newest card fits, and {other}’s blue 3 is one away.</source>
      <translation>{name}の最新のカードは出せて、{other}の青の3はあと1つです。</translation>
    </message>
    <message>
      <source>{name} will play it, expecting the blue 2. {other} will see that it is not blue, and keep the blue 3.</source>
      <translation>{name}は青の2のつもりで出します。{other}は青でないのを見て、青の3を残します。</translation>
    </message>
    <message>
      <source>If the answer is not the missing card, keep the hinted card.</source>
      <translation>応えたのが別のカードなら、示されたカードは残します。</translation>
    </message>
    <message>
      <source>A layered call asks for several cards with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>連鎖はヒント1つで何枚も出させます。あなたには前にセーブされた2があり、次は{other}の番です。</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3. It needs the red 1 and the red 2, and you see neither. So you hold both.</source>
      <translation>{other}は{name}に赤の3を示しました。必要な赤の1と2は見当たりません。両方あなたが持っています。</translation>
    </message>
    <message>
      <source>Your hinted 2 can’t be the red 1, so start with a finesse.</source>
      <translation>ヒント済みの2は赤の1ではないので、まずフィネスです。</translation>
    </message>
    <message>
      <source>It was the red 1. {name} can see your red 2, and will wait for it.</source>
      <translation>赤の1でした。{name}にはあなたの赤の2が見えているので、それを待ちます。</translation>
    </message>
    <message>
      <source>Your hinted 2 can be the red 2, so go on with a prompt.</source>
      <translation>ヒント済みの2は赤の2でありうるので、次はプロンプトです。</translation>
    </message>
    <message>
      <source>Now {name}’s red 3 fits. That makes three cards for one hint.</source>
      <translation>これで{name}の赤の3が出せます。ヒント1つで3枚です。</translation>
    </message>
    <message>
      <source>One hint may hold several prompts, but only one finesse.</source>
      <translation>プロンプトは何枚でも、フィネスは1枚までです。</translation>
    </message>
    <message>
      <source>With no token left, a discard can warn a teammate. {name} knows that this blue 1 fits, so you expect a play.</source>
      <translation>トークンがないときは、捨て札で警告できます。{name}はこの青の1が出せると知っているので、出すはずです。</translation>
    </message>
    <message>
      <source>{name} discarded instead. That is a warning: your chop is needed, and there was no token to save it with.</source>
      <translation>ところが{name}は捨てました。これが警告です。あなたのチョップは必要なのに、セーブするトークンがなかったのです。</translation>
    </message>
    <message>
      <source>Keep that card from now on. The next one is your new chop.</source>
      <translation>そのカードはずっと残します。隣が新しいチョップです。</translation>
    </message>
    <message>
      <source>The card that you kept has no mark, so you must remember it. Now let’s skip three turns.</source>
      <translation>残したカードに印はつかないので、覚えておきましょう。では3手番進めます。</translation>
    </message>
    <message>
      <source>The tokens are gone again, and {name}’s chop is the only yellow 5. Everyone knows that your yellow card fits.</source>
      <translation>またトークンがなく、{name}のチョップは1枚しかない黄の5です。あなたの黄が出せることは全員が知っています。</translation>
    </message>
    <message>
      <source>Don’t play it. Discard your chop instead, to warn {name}.</source>
      <translation>それは出さず、チョップを捨てて{name}に警告します。</translation>
    </message>
    <message>
      <source>{name} expected a play, and so will keep the yellow 5 and discard the card beside it.</source>
      <translation>{name}は出すと思っていたので、黄の5を残してその隣を捨てます。</translation>
    </message>
    <message>
      <source>With no token, an unexpected discard means “keep your chop”.</source>
      <translation>トークンなしでの予想外の捨て札は「チョップを残して」です。</translation>
    </message>
    <message>
      <source>A trash push is a hint about a card that is plainly useless. Every stack has its 1, so all other 1s are useless.</source>
      <translation>トラッシュプッシュは、明らかに不要なカードへのヒントです。どの色も1が出ているので、残りの1は不要です。</translation>
    </message>
    <message>
      <source>{name} spent a token on a 1 that you would have discarded anyway. The hint must be about another card.</source>
      <translation>{name}は、どうせ捨てる1にトークンを使いました。伝えたいのは別のカードのはずです。</translation>
    </message>
    <message>
      <source>It means: play the next unhinted card to the left of the 1.</source>
      <translation>「1の左隣にある、ヒントのないカードを出して」です。</translation>
    </message>
    <message>
      <source>It was the green 2. A trash push can reach a card that is hard to point at.</source>
      <translation>緑の2でした。トラッシュプッシュなら、直接示しにくいカードにも届きます。</translation>
    </message>
    <message>
      <source>{name}’s blue 2 fits. But the focus of “blue” would be the blue 4, and that of “2s” the useless green 2.</source>
      <translation>{name}の青の2は出せます。でも「青」の対象は青の4に、「2」の対象は不要な緑の2になってしまいます。</translation>
    </message>
    <message>
      <source>Push it instead, with a hint about the useless 1 on its right.</source>
      <translation>代わりに、右隣の不要な1を示して押し出しましょう。</translation>
    </message>
    <message>
      <source>{name} knows that every 1 is useless, and will play the card beside it.</source>
      <translation>{name}は1がすべて不要だと知っているので、その隣を出します。</translation>
    </message>
    <message>
      <source>A hint about a useless card means “play the one on its left”.</source>
      <translation>不要なカードへのヒントは「その左を出して」です。</translation>
    </message>
    <message>
      <source>This game is nearly over. Once the deck is down to six cards, a discard can point at a card, and it costs no token.</source>
      <translation>ゲームは終盤です。山札が6枚以下になると、トークンを使わずに捨て札でカードを示せます。</translation>
    </message>
    <message>
      <source>You expect {name} to discard the chop, on the right. But {name} is about to discard this card, the leftmost.</source>
      <translation>{name}は右端のチョップを捨てるはずです。ところが、左端のこのカードを捨てようとしています。</translation>
    </message>
    <message>
      <source>It means: play the card in the same place of your own hand.</source>
      <translation>「自分の手札の同じ位置のカードを出して」です。</translation>
    </message>
    <message>
      <source>It was the blue 5. Your other cards are useless, so you can spare any of them to point with.</source>
      <translation>青の5でした。残りの手札は不要なので、どれを合図に使ってもかまいません。</translation>
    </message>
    <message>
      <source>{name}’s yellow 5 fits, and it is second from the left.</source>
      <translation>{name}の黄の5は出せます。左から2枚目です。</translation>
    </message>
    <message>
      <source>That was not your chop, so {name} will play the card in the same place.</source>
      <translation>チョップではなかったので、{name}は同じ位置のカードを出します。</translation>
    </message>
    <message>
      <source>Near the end, an unexpected discard points at a place.</source>
      <translation>終盤の予想外の捨て札は、位置を示します。</translation>
    </message>
    <message>
      <source>On hanab.live, this is called “{term}”.</source>
      <translation>hanab.liveでは「{term}」と呼びます。</translation>
    </message>
    <message>
      <source>The chop</source>
      <translation>チョップ</translation>
    </message>
    <message>
      <source>Your chop is your oldest card that no hint has touched. With nothing better to do, discard a card that you know is useless, or else your chop.</source>
      <translation>チョップとは、ヒントを受けていない最も古いカードです。ほかにすることがなければ、不要とわかっているカードを、なければチョップを捨てます。</translation>
    </message>
    <message>
      <source>Play hints</source>
      <translation>出すヒント</translation>
    </message>
    <message>
      <source>A hint usually means “play this card”. The card fits now, or it will after cards that are already due to be played.</source>
      <translation>ヒントはたいてい「これを出して」の意味です。今すぐか、出すと決まっているカードの後で出せます。</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>対象</translation>
    </message>
    <message>
      <source>A hint is about one card. That is your chop if the hint touches it, or else the newest card that it touches for the first time.</source>
      <translation>ヒントの対象は1枚です。チョップが該当すればチョップ、そうでなければ初めて該当したうち最も新しいカードです。</translation>
    </message>
    <message>
      <source>Good touch</source>
      <translation>グッドタッチ</translation>
    </message>
    <message>
      <source>Hints touch only cards that the team still needs, and only one copy of each. So keep your hinted cards until they fit.</source>
      <translation>ヒントでは、まだ必要なカードだけを、同じものは1枚だけ示します。示されたカードは出せるまで残しましょう。</translation>
    </message>
    <message>
      <source>Saves</source>
      <translation>セーブ</translation>
    </message>
    <message>
      <source>A hint on your chop may just mean “keep it”, so wait until you know more. It saves a last copy. A 2 or a 5 is saved by its number. After the first turn, a number hint given with all 8 tokens may save any useful card.</source>
      <translation>チョップへのヒントは単に「残して」のこともあるので、わかるまで待ちます。セーブするのは最後の1枚か、数字で示した2や5です。最初の手番より後でトークンが8個あるときは、数字のヒントで必要なカードを何でもセーブできます。</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>プロンプト</translation>
    </message>
    <message>
      <source>A teammate gets a play hint for a card that doesn’t fit yet. If nobody else can supply the missing card, you hold it. Play your newest hinted card that could be it.</source>
      <translation>仲間が、まだ出せないカードに出すヒントを受けたとします。足りないカードをほかの誰も出せないなら、あなたが持っています。それでありうるヒント済みの最新のカードを出しましょう。</translation>
    </message>
    <message>
      <source>Finesses</source>
      <translation>フィネス</translation>
    </message>
    <message>
      <source>If none of your hinted cards could be the missing card, play your newest unhinted card.</source>
      <translation>ヒント済みのどれも足りないカードでありえなければ、ヒントのない最新のカードを出します。</translation>
    </message>
    <message>
      <source>Reverse finesses</source>
      <translation>リバースフィネス</translation>
    </message>
    <message>
      <source>Your hinted card may be meant to follow the newest unhinted card of someone who moves after you. If so, wait one round to see whether they play it.</source>
      <translation>示されたカードが、自分より後の人のヒントのない最新のカードに続くかもしれないときは、その人が出すかどうか一巡待ちます。</translation>
    </message>
    <message>
      <source>Bluffs</source>
      <translation>ブラフ</translation>
    </message>
    <message>
      <source>When the very next player answers a finesse, their card may turn out to be some other card that fits. The hinted card is then still one away from fitting, so keep it.</source>
      <translation>すぐ次の人がフィネスに応えたとき、それが別の出せるカードのこともあります。その場合、示されたカードはあと1つで出せるカードなので残します。</translation>
    </message>
    <message>
      <source>Layered calls</source>
      <translation>連鎖</translation>
    </message>
    <message>
      <source>One hint may ask for several missing cards, which are played in order. Any number of them may be prompts, but only one may be a finesse.</source>
      <translation>1つのヒントで、足りないカードを何枚も順に出させることがあります。プロンプトは何枚でもかまいませんが、フィネスは1枚までです。</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>With no token left, an unexpected discard tells the next player to keep their chop from now on. It is unexpected if its player had a card to play, or a safer card to discard. Warnings end when the deck is down to three cards.</source>
      <translation>トークンがないときの予想外の捨て札は、次の人への「チョップをずっと残して」という合図です。出せるカードや、もっと安全に捨てられるカードがあったなら予想外です。山札が3枚以下になると使いません。</translation>
    </message>
    <message>
      <source>Trash pushes</source>
      <translation>トラッシュプッシュ</translation>
    </message>
    <message>
      <source>If a hint newly touches only cards that are plainly useless, play the next unhinted card to the left of its focus. If there is none, start again from the right.</source>
      <translation>新しく示されたのが明らかに不要なカードだけなら、対象の左にある次のヒントのないカードを出します。なければ右端から探します。</translation>
    </message>
    <message>
      <source>Positional discards</source>
      <translation>位置捨て</translation>
    </message>
    <message>
      <source>Once the deck is down to six cards, discarding an unexpected unhinted card means “play the card in the same place of your hand”. It is meant for you unless someone who moves after you has a card there that fits.</source>
      <translation>山札が6枚以下のとき、ヒントのない予想外のカードを捨てるのは「同じ位置のカードを出して」の意味です。自分より後の人がその位置に出せるカードを持っていなければ、あなたへの合図です。</translation>
    </message>
    <message>
      <source>Today’s deal</source>
      <translation>今日の配札</translation>
    </message>
    <message>
      <source>Deal of {date}</source>
      <translation>{date} の配札</translation>
    </message>
    <message>
      <source>First day of a run</source>
      <translation>連続記録の1日目</translation>
    </message>
    <message>
      <source>{count} days in a row</source>
      <translation>{count}日連続</translation>
    </message>
    <message>
      <source>Start a run of days</source>
      <translation>連続記録を始めよう</translation>
    </message>
    <message>
      <source>{score} of {perfect}</source>
      <translation>{score} / {perfect}点</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完了</translation>
    </message>
    <message>
      <source>Only watched</source>
      <translation>観戦のみ</translation>
    </message>
    <message>
      <source>The bots scored {score}</source>
      <translation>ボットは{score}点</translation>
    </message>
    <message>
      <source>Make it {count} days in a row</source>
      <translation>{count}日連続を目指そう</translation>
    </message>
    <message>
      <source>The same cards for everyone</source>
      <translation>みんな同じカード</translation>
    </message>
    <message>
      <source>Your first try has no score yet. If you deal these cards again, it never gets one.</source>
      <translation>最初の挑戦にはまだ得点がありません。同じカードを配り直すと、得点は記録されません。</translation>
    </message>
    <message>
      <source>You have had your first try, so this is practice. A table of another size has a new deal.</source>
      <translation>最初の挑戦は済んでいるので、今回は練習です。人数を変えると別の配札になります。</translation>
    </message>
    <message>
      <source>Every table of {count} gets the same cards, and can reach 25.</source>
      <translation>{count}人のテーブルはどこも同じカードで、25点に届きます。</translation>
    </message>
    <message>
      <source>Only your first try counts, even if you give up or only watch.</source>
      <translation>記録されるのは最初の挑戦だけです。投了や観戦も1回に数えます。</translation>
    </message>
    <message>
      <source>{names} has seen this deal already.</source>
      <translation>{names}はこの配札をすでに見ています。</translation>
    </message>
    <message>
      <source>{names} have seen this deal already.</source>
      <translation>{names}はこの配札をすでに見ています。</translation>
    </message>
    <message>
      <source>{count} players</source>
      <translation>{count}人</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Fireworks</translation>
    </message>
    <message>
      <source>With a stand-in for some moves</source>
      <translation>一部の手は代理がプレイ</translation>
    </message>
    <message>
      <source>{text} ({detail})</source>
      <translation>{text}（{detail}）</translation>
    </message>
    <message>
      <source>{count} suits</source>
      <translation>{count}色</translation>
    </message>
    <message>
      <source>Special mix</source>
      <translation>スペシャルミックス</translation>
    </message>
    <message>
      <source>Valentine mix</source>
      <translation>バレンタインミックス</translation>
    </message>
    <message>
      <source>On hanab.live: {name}</source>
      <translation>hanab.liveでの名前：{name}</translation>
    </message>
    <message>
      <source>Every colour touches {suits}.</source>
      <translation>{suits}はどの色にも該当。</translation>
    </message>
    <message>
      <source>Every number touches {suits}.</source>
      <translation>{suits}はどの数字にも該当。</translation>
    </message>
    <message>
      <source>No colour touches {suits}.</source>
      <translation>{suits}なら色ヒントに該当しません。</translation>
    </message>
    <message>
      <source>No number touches {suits}.</source>
      <translation>{suits}なら数字ヒントに該当しません。</translation>
    </message>
    <message>
      <source>One of each card in {suits}.</source>
      <translation>{suits}は各カード1枚だけ。</translation>
    </message>
    <message>
      <source>Every colour hint touches it.</source>
      <translation>どの色のヒントにも該当。</translation>
    </message>
    <message>
      <source>No colour hint touches it.</source>
      <translation>色のヒントには該当せず。</translation>
    </message>
    <message>
      <source>Every number hint touches it.</source>
      <translation>どの数字のヒントにも該当。</translation>
    </message>
    <message>
      <source>No number hint touches it.</source>
      <translation>数字のヒントには該当せず。</translation>
    </message>
    <message>
      <source>There is only one of each card.</source>
      <translation>各カードが1枚ずつしかありません。</translation>
    </message>
    <message>
      <source>Plain suits, and a perfect score of {most}.</source>
      <translation>ふつうの色だけで、満点は{most}点。</translation>
    </message>
    <message>
      <source>A shorter game, with fewer cards to spare.</source>
      <translation>短めのゲーム。捨てられるカードも少なめです。</translation>
    </message>
    <message>
      <source>Every colour touches a wildcard, so red may not mean red.</source>
      <translation>ワイルドはどの色にも該当。赤が赤とは限りません。</translation>
    </message>
    <message>
      <source>No colour touches glass: only numbers point it out.</source>
      <translation>ガラスはどの色にも該当せず、数字でしか示せません。</translation>
    </message>
    <message>
      <source>Every number touches pink, so a 3 may not be a 3.</source>
      <translation>桃はどの数字にも該当。3が3とは限りません。</translation>
    </message>
    <message>
      <source>No number touches brown: only its colour points it out.</source>
      <translation>茶はどの数字にも該当せず、色でしか示せません。</translation>
    </message>
    <message>
      <source>Every black card is the only one of its kind.</source>
      <translation>黒のカードはどれも1枚しかありません。</translation>
    </message>
    <message>
      <source>Every hint touches omni, whether you like it or not.</source>
      <translation>オムニはどんなヒントにも該当してしまいます。</translation>
    </message>
    <message>
      <source>Neither colours nor numbers can be taken at their word.</source>
      <translation>色も数字も、そのままには受け取れません。</translation>
    </message>
    <message>
      <source>You have mastered it, with a best of {best}.</source>
      <translation>マスター済みです。最高は{best}点。</translation>
    </message>
    <message>
      <source>Your best is {best}. Score {score} to master it.</source>
      <translation>最高は{best}点。{score}点でマスターです。</translation>
    </message>
    <message>
      <source>Score {score} to master it.</source>
      <translation>{score}点でマスターです。</translation>
    </message>
    <message>
      <source>Usual hands</source>
      <translation>通常の手札</translation>
    </message>
    <message>
      <source>Smaller hands</source>
      <translation>手札1枚減</translation>
    </message>
    <message>
      <source>Larger hands</source>
      <translation>手札1枚増</translation>
    </message>
    <message>
      <source>Each hand has one card fewer</source>
      <translation>全員の手札が1枚少ない</translation>
    </message>
    <message>
      <source>Each hand has one card more</source>
      <translation>全員の手札が1枚多い</translation>
    </message>
    <message>
      <source>{name} took over from {other}.</source>
      <translation>{name}が{other}と交代しました。</translation>
    </message>
    <message>
      <source>A bot plays for {name}.</source>
      <translation>{name}の代わりにボットがプレイします。</translation>
    </message>
    <message>
      <source>{name} plays again.</source>
      <translation>{name}がプレイに戻りました。</translation>
    </message>
    <message>
      <source>Time ran out, so a bot made the move.</source>
      <translation>時間切れのため、ボットが指しました。</translation>
    </message>
    <message>
      <source>{name} has arrived.</source>
      <translation>{name}が来ました。</translation>
    </message>
    <message>
      <source>{name} has left.</source>
      <translation>{name}が退席しました。</translation>
    </message>
    <message>
      <source>{name} lost the connection.</source>
      <translation>{name}の接続が切れました。</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <translation>{name}が戻りました。</translation>
    </message>
    <message>
      <source>{name} is the host now, and that computer holds the deck.</source>
      <translation>{name}がホストになり、そのコンピューターが山札を持っています。</translation>
    </message>
    <message>
      <source>You took a move back.</source>
      <translation>あなたが手を戻しました。</translation>
    </message>
    <message>
      <source>{name} took a move back.</source>
      <translation>{name}が手を戻しました。</translation>
    </message>
    <message>
      <source>The bot’s move after it goes too.</source>
      <translation>その後のボットの手も戻ります。</translation>
    </message>
    <message>
      <source>{count} bots’ moves go too.</source>
      <translation>ボットの{count}手も戻ります。</translation>
    </message>
    <message>
      <source>You now know one of your own cards.</source>
      <translation>あなたは自分のカードを1枚知っています。</translation>
    </message>
    <message>
      <source>{names} now knows one of their own cards.</source>
      <translation>{names}は自分のカードを1枚知っています。</translation>
    </message>
    <message>
      <source>{names} now each know one of their own cards.</source>
      <translation>{names}はそれぞれ自分のカードを1枚知っています。</translation>
    </message>
    <message>
      <source>You have already heard a hint.</source>
      <translation>あなたはすでにヒントを聞いています。</translation>
    </message>
    <message>
      <source>A hint has already been heard by {names}.</source>
      <translation>{names}はすでにヒントを聞いています。</translation>
    </message>
    <message>
      <source>The deck’s next card has been seen.</source>
      <translation>山札の次のカードはすでに見られています。</translation>
    </message>
    <message>
      <source>The deck’s next {count} cards have been seen.</source>
      <translation>山札の次の{count}枚はすでに見られています。</translation>
    </message>
    <message>
      <source>You have paused the game. A move resumes it too.</source>
      <translation>あなたが一時停止しました。手を打っても再開します。</translation>
    </message>
    <message>
      <source>{name} has paused the game. A move resumes it too.</source>
      <translation>{name}が一時停止しました。手を打っても再開します。</translation>
    </message>
    <message>
      <source>That hand has been face up at the computer where {name} sits, so they may know its cards.</source>
      <translation>その手札は{name}がいるコンピューターで表向きに表示されていたため、カードを知っている可能性があります。</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>ボット</translation>
    </message>
    <message>
      <source>you</source>
      <translation>あなた</translation>
    </message>
    <message>
      <source>with {name}</source>
      <translation>{name}と同じPC</translation>
    </message>
    <message>
      <source>host</source>
      <translation>ホスト</translation>
    </message>
    <message>
      <source>a bot stands in</source>
      <translation>ボットが代理</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>観戦中</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>待機中</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>休み</translation>
    </message>
    <message>
      <source>in the lesson</source>
      <translation>レッスン中</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>準備完了</translation>
    </message>
    <message>
      <source>away</source>
      <translation>離席中</translation>
    </message>
    <message>
      <source>Waiting for those who are away: {names}.</source>
      <translation>離席中の人を待っています：{names}</translation>
    </message>
    <message>
      <source>A game needs at least two players.</source>
      <translation>2人以上必要です。</translation>
    </message>
    <message>
      <source>The table has no room for anyone else.</source>
      <translation>このテーブルにはこれ以上入れません。</translation>
    </message>
    <message>
      <source>That player has only just been nudged.</source>
      <translation>そのプレイヤーには呼びかけたばかりです。</translation>
    </message>
    <message>
      <source>That can’t be done now.</source>
      <translation>今はその操作はできません。</translation>
    </message>
    <message>
      <source>Still in the lesson: {names}.</source>
      <translation>レッスン中：{names}。</translation>
    </message>
    <message>
      <source>Not ready yet: {names}.</source>
      <translation>準備中：{names}。</translation>
    </message>
    <message>
      <source>Everyone else is ready.</source>
      <translation>ほかの全員は準備できています。</translation>
    </message>
    <message>
      <source>Everyone is ready.</source>
      <translation>全員準備完了です。</translation>
    </message>
    <message>
      <source>Tonight’s scores: {scores}</source>
      <translation>今夜の得点：{scores}</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>{names} ({mode}): {score} of {perfect} after {turns}. {ending}</source>
      <translation>{names}（{mode}）：{turns}で{perfect}点中{score}点。{ending}</translation>
    </message>
    <message>
      <source>{count} turn</source>
      <translation>{count}手</translation>
    </message>
    <message>
      <source>{count} turns</source>
      <translation>{count}手</translation>
    </message>
    <message>
      <source>Line {line}, column {column}</source>
      <translation>{line}行{column}桁</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>{turn}手目</translation>
    </message>
    <message>
      <source>Turn {turn}, at {keys}</source>
      <translation>{turn}手目の{keys}</translation>
    </message>
    <message>
      <source>At {keys}</source>
      <translation>{keys}の位置</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}：{cause}</translation>
    </message>
    <message>
      <source>the file can't be read ({reason}).</source>
      <translation>ファイルを読めません（{reason}）。</translation>
    </message>
    <message>
      <source>the JSON breaks at `{found}`. Check its commas, brackets and double quotes.</source>
      <translation>JSONが `{found}` で壊れています。カンマ、括弧、二重引用符を確認してください。</translation>
    </message>
    <message>
      <source>"{key}" is missing.</source>
      <translation>"{key}" がありません。</translation>
    </message>
    <message>
      <source>this must be {wanted}, not {found}.</source>
      <translation>{found}ではなく{wanted}である必要があります。</translation>
    </message>
    <message>
      <source>this must be from {low} to {high}, not {found}.</source>
      <translation>{found}ではなく{low}から{high}である必要があります。</translation>
    </message>
    <message>
      <source>this is also given as {other}, with another value. Keep one.</source>
      <translation>{other}にも別の値で指定されています。1つにしてください。</translation>
    </message>
    <message>
      <source>this file is version {version}, from a newer Fireworks. Update Fireworks to open it.</source>
      <translation>新しいFireworksのファイル（バージョン{version}）です。開くにはFireworksを更新してください。</translation>
    </message>
    <message>
      <source>Fireworks doesn’t play the variant "{name}".</source>
      <translation>Fireworksはバリアント「{name}」に対応していません。</translation>
    </message>
    <message>
      <source>Fireworks doesn't play with the option {option}.</source>
      <translation>Fireworksはオプション{option}に非対応です。</translation>
    </message>
    <message>
      <source>a game takes {low} to {high} players, not {count}.</source>
      <translation>人数は{count}人ではなく{low}〜{high}人です。</translation>
    </message>
    <message>
      <source>{deed}, but {reason}.</source>
      <translation>{deed}手ですが、{reason}。</translation>
    </message>
    <message>
      <source>this move needs the option {option}, which Fireworks doesn't play with.</source>
      <translation>この手にはオプション{option}が必要ですが、Fireworksは非対応です。</translation>
    </message>
    <message>
      <source>there is no such file.</source>
      <translation>そのファイルはありません。</translation>
    </message>
    <message>
      <source>this is a folder, not a game file.</source>
      <translation>ゲームファイルではなくフォルダーです。</translation>
    </message>
    <message>
      <source>this is too big for a game file: the limit is {size} MiB.</source>
      <translation>ゲームファイルとしては大きすぎます。上限は{size} MiBです。</translation>
    </message>
    <message>
      <source>brackets are nested more than {depth} deep.</source>
      <translation>括弧の入れ子が{depth}段を超えています。</translation>
    </message>
    <message>
      <source>this can’t be read as text. If it is a game file, save it as UTF-8.</source>
      <translation>テキストとして読み込めません。ゲームファイルであれば、UTF-8で保存してください。</translation>
    </message>
    <message>
      <source>the file is empty.</source>
      <translation>ファイルが空です。</translation>
    </message>
    <message>
      <source>the file is cut short: something that it opens is never closed.</source>
      <translation>ファイルが途中で切れており、閉じていない箇所があります。</translation>
    </message>
    <message>
      <source>more text follows the game. A file holds one game.</source>
      <translation>ゲームの後にテキストが続いています。1ファイルには1ゲームだけです。</translation>
    </message>
    <message>
      <source>this is not a game file, which is one object with "players", "deck" and "actions".</source>
      <translation>ゲームファイル（"players"、"deck"、"actions" を持つ1つのオブジェクト）ではありません。</translation>
    </message>
    <message>
      <source>this is given twice, with different values. Keep one.</source>
      <translation>異なる値で2回指定されています。1つにしてください。</translation>
    </message>
    <message>
      <source>"deck" is missing. A seed is not enough: the file must list its cards.</source>
      <translation>"deck" がありません。シードだけでは足りず、カードの一覧が必要です。</translation>
    </message>
    <message>
      <source>this link is cut short. Copy the whole of it again.</source>
      <translation>このリンクは途中で切れています。全体をコピーし直してください。</translation>
    </message>
    <message>
      <source>this link is cut short or changed, and holds no whole game. Copy it again.</source>
      <translation>このリンクは途中で切れているか変更されていて、ゲーム全体が入っていません。コピーし直してください。</translation>
    </message>
    <message>
      <source>this link only names a game that is stored on hanab.live. Open it there, type /copy in the replay’s chat, and paste what that copies.</source>
      <translation>このリンクはhanab.liveに保存されたゲームを指すだけです。そこで開き、リプレイのチャットに /copy と入力して、コピーされた内容を貼り付けてください。</translation>
    </message>
    <message>
      <source>a link can’t hold larger or smaller hands. Export a file instead.</source>
      <translation>リンクには手札の増減を含められません。ファイルに書き出してください。</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>オブジェクト</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>リスト</translation>
    </message>
    <message>
      <source>text</source>
      <translation>テキスト</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>trueかfalse</translation>
    </message>
    <message>
      <source>0 to 5, "play", "discard", "colorClue", "rankClue", "clue" or "gameOver"</source>
      <translation>0〜5、"play"、"discard"、"colorClue"、"rankClue"、"clue"、"gameOver" のいずれか</translation>
    </message>
    <message>
      <source>"color" or "rank"</source>
      <translation>"color" か "rank"</translation>
    </message>
    <message>
      <source>"none", "basic", "finesses" or "all"</source>
      <translation>"none"、"basic"、"finesses"、"all" のいずれか</translation>
    </message>
    <message>
      <source>these are not the {count} cards of "{variant}".</source>
      <translation>"{variant}" の{count}枚のカードと一致しません。</translation>
    </message>
    <message>
      <source>Missing: {cards}.</source>
      <translation>不足：{cards}。</translation>
    </message>
    <message>
      <source>Extra: {cards}.</source>
      <translation>余分：{cards}。</translation>
    </message>
    <message>
      <source>{face}</source>
      <translation>{face}</translation>
    </message>
    <message>
      <source>{face} ({count} copies)</source>
      <translation>{face}（{count}枚）</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>ほか{count}件</translation>
    </message>
    <message>
      <source>{name} plays card {card}</source>
      <translation>{name}がカード{card}を出す</translation>
    </message>
    <message>
      <source>{name} discards card {card}</source>
      <translation>{name}がカード{card}を捨てる</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>席{seat}</translation>
    </message>
    <message>
      <source>{name} gives {to} a hint about {topic}</source>
      <translation>{name}が{to}に「{topic}」のヒントを出す</translation>
    </message>
    <message>
      <source>the game is already over</source>
      <translation>ゲームはすでに終わっています</translation>
    </message>
    <message>
      <source>it is not their turn</source>
      <translation>その人の番ではありません</translation>
    </message>
    <message>
      <source>that card is not in their hand</source>
      <translation>そのカードは手札にありません</translation>
    </message>
    <message>
      <source>these rules allow no discard at {count} hint tokens</source>
      <translation>このルールではヒントトークンが{count}個のとき捨てられません</translation>
    </message>
    <message>
      <source>no hint token is left</source>
      <translation>ヒントトークンがありません</translation>
    </message>
    <message>
      <source>nobody may hint themselves</source>
      <translation>自分にはヒントを出せません</translation>
    </message>
    <message>
      <source>there is no such seat</source>
      <translation>その席はありません</translation>
    </message>
    <message>
      <source>no hint may name that in this mode</source>
      <translation>このモードではそのヒントは出せません</translation>
    </message>
    <message>
      <source>it touches no card</source>
      <translation>該当するカードがありません</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name}（あなた）</translation>
    </message>
    <message>
      <source>You discarded {face}.</source>
      <translation>あなたが{face}を捨てました。</translation>
    </message>
    <message>
      <source>{name} discarded {face}.</source>
      <translation>{name}が{face}を捨てました。</translation>
    </message>
    <message>
      <source>You tried {face}: a bomb!</source>
      <translation>あなたが{face}を出して爆発！</translation>
    </message>
    <message>
      <source>{name} tried {face}: a bomb!</source>
      <translation>{name}が{face}を出して爆発！</translation>
    </message>
    <message>
      <source>You finished a stack with {face}!</source>
      <translation>あなたが{face}で列を完成！</translation>
    </message>
    <message>
      <source>{name} finished a stack with {face}!</source>
      <translation>{name}が{face}で列を完成！</translation>
    </message>
    <message>
      <source>You played {face}.</source>
      <translation>あなたが{face}を出しました。</translation>
    </message>
    <message>
      <source>{name} played {face}.</source>
      <translation>{name}が{face}を出しました。</translation>
    </message>
    <message>
      <source>You told {to}</source>
      <translation>あなた→{to}</translation>
    </message>
    <message>
      <source>{name} told you</source>
      <translation>{name}→あなた</translation>
    </message>
    <message>
      <source>{name} told {to}</source>
      <translation>{name}→{to}</translation>
    </message>
    <message>
      <source>You discarded</source>
      <translation>あなたが捨てた</translation>
    </message>
    <message>
      <source>{name} discarded</source>
      <translation>{name}が捨てた</translation>
    </message>
    <message>
      <source>You played</source>
      <translation>あなたが出した</translation>
    </message>
    <message>
      <source>{name} played</source>
      <translation>{name}が出した</translation>
    </message>
    <message>
      <source>You misplayed</source>
      <translation>あなたが失敗</translation>
    </message>
    <message>
      <source>{name} misplayed</source>
      <translation>{name}が失敗</translation>
    </message>
    <message>
      <source>Your last turn, {name}</source>
      <translation>{name}、最後の番です</translation>
    </message>
    <message>
      <source>Your turn, {name}</source>
      <translation>{name}、あなたの番です</translation>
    </message>
    <message>
      <source>{name}’s turn</source>
      <translation>{name}の番</translation>
    </message>
    <message>
      <source>You told {to} about {topic} ({cards}).</source>
      <translation>あなたが{to}に「{topic}」のヒント（{cards}）。</translation>
    </message>
    <message>
      <source>{name} told you about {topic} ({cards}).</source>
      <translation>{name}があなたに「{topic}」のヒント（{cards}）。</translation>
    </message>
    <message>
      <source>{name} told {to} about {topic} ({cards}).</source>
      <translation>{name}が{to}に「{topic}」のヒント（{cards}）。</translation>
    </message>
    <message>
      <source>{name}’s bot</source>
      <translation>{name}のボット</translation>
    </message>
    <message>
      <source>last turn</source>
      <translation>最後の手番</translation>
    </message>
    <message>
      <source>{count} turns left</source>
      <translation>残り{count}手</translation>
    </message>
    <message>
      <source>Your card {place}</source>
      <translation>あなたのカード{place}</translation>
    </message>
    <message>
      <source>{name}’s card {place}</source>
      <translation>{name}のカード{place}</translation>
    </message>
    <message>
      <source>{text}.</source>
      <translation>{text}。</translation>
    </message>
    <message>
      <source>Told: {told}.</source>
      <translation>判明：{told}。</translation>
    </message>
    <message>
      <source>A hint has just touched it.</source>
      <translation>今ヒントを受けました。</translation>
    </message>
    <message>
      <source>A hint has touched it.</source>
      <translation>ヒントを受けています。</translation>
    </message>
    <message>
      <source>{name} knows: {told}.</source>
      <translation>{name}が知っていること: {told}。</translation>
    </message>
    <message>
      <source>It could be any card.</source>
      <translation>どのカードの可能性もあります。</translation>
    </message>
    <message>
      <source>You know: {told}.</source>
      <translation>分かっていること: {told}。</translation>
    </message>
    <message>
      <source>It is the chop: the card that is expected to be discarded next.</source>
      <translation>チョップ（次に捨てられると見込まれるカード）です。</translation>
    </message>
    <message>
      <source>{suit} stack: complete.</source>
      <translation>{suit}の列：完成。</translation>
    </message>
    <message>
      <source>{suit} stack: empty, needs a 1.</source>
      <translation>{suit}の列：空、次は1。</translation>
    </message>
    <message>
      <source>{suit} stack: at {top}, needs a {next}.</source>
      <translation>{suit}の列：現在{top}、次は{next}。</translation>
    </message>
    <message>
      <source>Hint tokens: {count} of {most}.</source>
      <translation>ヒントトークン：{most}個中{count}個。</translation>
    </message>
    <message>
      <source>Bombs exploded: {count} of {most}.</source>
      <translation>爆発した爆弾：{most}個中{count}個。</translation>
    </message>
    <message>
      <source>The deck is empty: {turns}.</source>
      <translation>山札は空です：{turns}。</translation>
    </message>
    <message>
      <source>Deck: {count} card.</source>
      <translation>山札：{count}枚。</translation>
    </message>
    <message>
      <source>Deck: {count} cards.</source>
      <translation>山札：{count}枚。</translation>
    </message>
    <message>
      <source>{suit} discards: none.</source>
      <translation>{suit}の捨て札：なし。</translation>
    </message>
    <message>
      <source>Discarded: {cards}.</source>
      <translation>捨て札：{cards}。</translation>
    </message>
    <message>
      <source>Only one {face} is left.</source>
      <translation>{face}は残り1枚です。</translation>
    </message>
    <message>
      <source>The last {face} is gone, so its stack can’t be finished.</source>
      <translation>最後の{face}を失ったので、その列は完成できません。</translation>
    </message>
    <message>
      <source>Numbers left in the hands and the deck: {counts}.</source>
      <translation>手札と山札に残っている数字: {counts}。</translation>
    </message>
    <message>
      <source>none</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Counted: it surely fits.</source>
      <translation>計算：確実に出せます。</translation>
    </message>
    <message>
      <source>Counted: it is surely useless.</source>
      <translation>計算：確実に不要です。</translation>
    </message>
    <message>
      <source>Counted: the chance that it fits is {chance}.</source>
      <translation>計算：出せる確率は{chance}です。</translation>
    </message>
    <message>
      <source>By the hints and every card in sight, it is one of: {faces}.</source>
      <translation>ヒントと見えているカードから、次のどれかです：{faces}。</translation>
    </message>
    <message>
      <source>Turn {turn}: touched by a hint about {topic}.</source>
      <translation>{turn}手目：「{topic}」のヒントに該当。</translation>
    </message>
    <message>
      <source>Turn {turn}: missed by a hint about {topic}.</source>
      <translation>{turn}手目：「{topic}」のヒントに該当せず。</translation>
    </message>
    <message>
      <source>not {options}</source>
      <translation>{options}ではない</translation>
    </message>
    <message>
      <source>{told} (turn {turn})</source>
      <translation>{told}（{turn}手目）</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>ヒント</translation>
    </message>
    <message>
      <source>Aids</source>
      <translation>補助</translation>
    </message>
    <message>
      <source>Decks and rules</source>
      <translation>デッキとルール</translation>
    </message>
    <message>
      <source>Conventions</source>
      <translation>定石</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>ボット</translation>
    </message>
    <message>
      <source>You are one team, and nobody may say what they see. Build a stack for each suit, from 1 up to 5, and score a point for each card. A suit has three 1s, two 2s, two 3s, two 4s and a single 5.</source>
      <translation>全員が1つのチームです。見えているものを口にしてはいけません。色ごとに1から5まで列を作り、1枚につき1点です。各色に1が3枚、2・3・4が2枚ずつ、5が1枚あります。</translation>
    </message>
    <message>
      <source>Fireworks is the card game Hanabi.</source>
      <translation>Fireworksはカードゲーム「花火（Hanabi）」です。</translation>
    </message>
    <message>
      <source>They lie below their stack. Bright: one copy is left, so take care of it. Dim: no harm done. Struck out: none is left, so the stack stops short.</source>
      <translation>同じ色の列の下に並びます。明るい札は残り1枚なので大切に。暗い札は問題なし。斜線の札はもう残っておらず、その色は完成しません。</translation>
    </message>
    <message>
      <source>Pick a teammate’s card, then its colour or its number. Every match in that hand stands up. It costs one of the 8 hint tokens.</source>
      <translation>仲間のカードを選び、その色か数字を選びます。その手札の該当するカードがすべて持ち上がります。ヒントトークン8個のうち1個を使います。</translation>
    </message>
    <message>
      <source>Pick one of your cards. If it is next for its stack, it scores. If not, a bomb explodes.</source>
      <translation>自分のカードを1枚選びます。列の次のカードなら得点に、違えば爆弾が爆発します。</translation>
    </message>
    <message>
      <source>Pick one of your cards and lose it for good. The team earns a hint token back.</source>
      <translation>自分のカードを1枚選んで手放します。ヒントトークンが1個戻ります。</translation>
    </message>
    <message>
      <source>The game ends at once when the third bomb explodes, when every stack is complete, or when every card that a stack needs next is lost. Otherwise, once the last card is drawn, everyone has one more turn.</source>
      <translation>3個目の爆弾が爆発したとき、すべての列が完成したとき、または各列に次に必要なカードがすべて失われたとき、ただちに終了します。それ以外は、最後のカードが引かれた後、全員があと1回ずつ行動します。</translation>
    </message>
    <message>
      <source>After a play or a discard you draw a card, which enters on the left. You can also drag a card to the stacks, or to the bin that appears under the discards.</source>
      <translation>出すか捨てるとカードを1枚引き、左端に入ります。カードは列や、捨て札の下に現れるごみ箱へドラッグすることもできます。</translation>
    </message>
    <message>
      <source>After each move a curtain covers the hands. Pass the computer on, and let the next player lift it. Esc covers the table at any time.</source>
      <translation>1手ごとに幕が手札を隠します。パソコンを渡して、次の人が幕を上げます。Esc でいつでもテーブルを隠せます。</translation>
    </message>
    <message>
      <source>You see every hand but your own</source>
      <translation>見えないのは自分の手札だけ</translation>
    </message>
    <message>
      <source>On your turn, do one thing</source>
      <translation>手番ではどれか1つを行います</translation>
    </message>
    <message>
      <source>Give a hint</source>
      <translation>ヒントを出す</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>カードを出す</translation>
    </message>
    <message>
      <source>Discard a card</source>
      <translation>カードを捨てる</translation>
    </message>
    <message>
      <source>The discards</source>
      <translation>捨て札</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>ゲームの終了</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>あなたの手札</translation>
    </message>
    <message>
      <source>Sharing one computer</source>
      <translation>1台のパソコンで遊ぶ</translation>
    </message>
    <message>
      <source>It stands up, has a rim, and shows what it was told. Sparks mark the newest hint.</source>
      <translation>少し上がり、縁がつき、伝えられた内容を示します。火花は最新のヒントの印です。</translation>
    </message>
    <message>
      <source>What it can’t be is struck out. The second card is neither red nor a 3.</source>
      <translation>ありえないものは斜線つきで示されます。2枚目は赤でも3でもありません。</translation>
    </message>
    <message>
      <source>Its foot shows what they have been told. Hold the mouse or E on a hand to see it as they do.</source>
      <translation>下に本人が聞いた内容が出ます。手札をマウスかEで長押しすると、本人の視点で見られます。</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. If the red stack is at 2 and a teammate points at one red card, it is very likely the red 3. If they point at a 5 that you were about to discard, they mean: keep it.</source>
      <translation>すべてを伝えるにはトークンが足りません。赤の列が2のときに仲間が赤を1枚示したなら、それはおそらく赤3です。捨てかけていた5を示されたなら、「残して」という意味です。</translation>
    </message>
    <message>
      <source>If your team has had tokens and time, and has said nothing about your oldest card, you can probably spare it.</source>
      <translation>トークンも時間もあったのに、いちばん古いカードについて何も言われなければ、たぶん捨てても大丈夫です。</translation>
    </message>
    <message>
      <source>A hinted card</source>
      <translation>ヒントを受けたカード</translation>
    </message>
    <message>
      <source>A card that a hint missed</source>
      <translation>ヒントから外れたカード</translation>
    </message>
    <message>
      <source>A teammate’s card</source>
      <translation>仲間のカード</translation>
    </message>
    <message>
      <source>A hint says more than its words</source>
      <translation>ヒントは言葉以上を伝える</translation>
    </message>
    <message>
      <source>Why this hint, and why now?</source>
      <translation>なぜこのヒントを、なぜ今？</translation>
    </message>
    <message>
      <source>Silence speaks too</source>
      <translation>沈黙にも意味があります</translation>
    </message>
    <message>
      <source>Right-click any card to write on it, or to cross out what you think it isn’t. Type “r2” to draw a red 2 as your guess. Only you see your notes until the game is over.</source>
      <translation>カードを右クリックすると、メモを書いたり、違うと思うものを消したりできます。「r2」と書くと、予想として赤の2が描かれます。メモはゲーム終了まであなたにだけ見えます。</translation>
    </message>
    <message>
      <source>The chance that your card can be played now, from its hints and the cards that you see.</source>
      <translation>ヒントと見えているカードから求めた、そのカードを今出せる確率です。</translation>
    </message>
    <message>
      <source>The arrow with a bin points at each player’s oldest unhinted card, which usually goes first.</source>
      <translation>ごみ箱つきの矢印は、各自のヒントのない最も古いカードを指します。ふつうはこれを先に捨てます。</translation>
    </message>
    <message>
      <source>“!” is the last copy of a card that you need. “×” can never be played.</source>
      <translation>「!」は必要なカードの最後の1枚です。「×」はもう出せません。</translation>
    </message>
    <message>
      <source>Three short notes mark a card. “f” (finessed): it is to be played without a hint. “cm” (chop moved): it is to be kept, so the arrow passes over it. “kt” (known trash): it is useless.</source>
      <translation>3つの短いメモが印になります。「f」（フィネス）はヒントなしで出すカード。「cm」（チョップ移動）は残すカードで、矢印が飛ばします。「kt」（不要と確定）は要らないカードです。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>メモ</translation>
    </message>
    <message>
      <source>More aids, to switch on in Preferences</source>
      <translation>設定でオンにできる補助</translation>
    </message>
    <message>
      <source>Will it fit?</source>
      <translation>出せる？</translation>
    </message>
    <message>
      <source>What goes next?</source>
      <translation>次に捨てるのは？</translation>
    </message>
    <message>
      <source>Precious or useless?</source>
      <translation>大切？不要？</translation>
    </message>
    <message>
      <source>Marks for experts</source>
      <translation>上級者向けの印</translation>
    </message>
    <message>
      <source>No hint may name wildcards, but every colour hint touches them. A card touched by red is red or a wildcard. Touched by two colours, it is a wildcard. Missed by any colour, it is not.</source>
      <translation>ワイルドはヒントで指定できませんが、どの色のヒントにも該当します。赤に該当したカードは赤かワイルドです。2色に該当すればワイルド、1色でも外れればワイルドではありません。</translation>
    </message>
    <message>
      <source>There are decks of three to six suits, with odd suits that every colour touches, or every number, or none. Where every number touches pink, a card touched by 3 is a 3 or any pink. A struck number with a small suit at its corner is ruled out for every suit but that one.</source>
      <translation>3〜6色のデッキがあり、どの色にも該当する色、どの数字にも該当する色、該当しない色などが入ります。桃がどの数字にも該当するなら、3のヒントに該当したカードは3か桃のどれかです。隅に小さな色の印がある斜線つきの数字は、その色以外では除外されています。</translation>
    </message>
    <message>
      <source>By Fireworks rules you may discard even with all 8 hint tokens, finishing a stack earns nothing, and the third bomb leaves your score standing. Tabletop rules, from the boxed game, have all three the other way. Choose under “Change…” before the deal.</source>
      <translation>Fireworksルールでは、ヒントトークンが8個あっても捨てられ、列を完成しても何も得られず、3個目の爆弾でも得点は残ります。製品版の原作ルールは3つとも逆です。配る前に「変更…」で選びます。</translation>
    </message>
    <message>
      <source>Two or three players hold five cards each, four or five hold four, and six hold three. You can make the hands one card larger or smaller.</source>
      <translation>手札は2〜3人なら5枚、4〜5人なら4枚、6人なら3枚です。1枚増やすことも減らすこともできます。</translation>
    </message>
    <message>
      <source>Telling a wildcard</source>
      <translation>ワイルドの見分け方</translation>
    </message>
    <message>
      <source>More decks</source>
      <translation>ほかのデッキ</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>ハウスルール</translation>
    </message>
    <message>
      <source>Size of the hands</source>
      <translation>手札の枚数</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean, and you can play without any. Choose a set under “Change…” before the deal. Each set includes those above it, and the Help menu has lessons. The pictures show your own hand, with its oldest card on the right.</source>
      <translation>定石とはヒントの意味についての約束で、なくても遊べます。配る前に「変更…」でセットを選びます。各セットはその上のものを含み、ヘルプメニューにレッスンがあります。図はあなたの手札で、右端が最も古いカードです。</translation>
    </message>
    <message>
      <source>A hint that touches no new card is usually about the newest card that it touches. But if it shows that a card you were about to play doesn’t fit, it only stops you.</source>
      <translation>新しいカードに該当しないヒントは、ふつう該当した中で最新のカードが対象です。ただし、出そうとしていたカードが出せないとわかるヒントは、止めるためだけのものです。</translation>
    </message>
    <message>
      <source>A hint that repeats what you know only passes the turn if its giver should not discard. That is so with all 8 tokens, with no chop, near the end of the game, or when the last move may have left a last copy on their chop.</source>
      <translation>捨てるべきでない人が既知のことを繰り返すヒントは、ただのパスです。トークンが8個のとき、チョップがないとき、終盤、直前の手でチョップが最後の1枚になったかもしれないときがそうです。</translation>
    </message>
    <message>
      <source>Answer a prompt or a finesse as soon as your card fits. You may put it off only to give a hint about the next player’s chop, or to play a hinted card or another answer. If it could be a bluff, don’t put it off at all. A hint about 5s never asks for either.</source>
      <translation>プロンプトやフィネスには、出せるようになったらすぐ応えます。後回しにできるのは、次の人のチョップにヒントを出すとき、ヒント済みのカードを出すとき、別のものに応えるときだけです。ブラフかもしれなければ後回しにはできません。5のヒントはどちらも求めません。</translation>
    </message>
    <message>
      <source>One more mistake would end the game, so earlier hints now mean only what they said, and a hinted card may be useless. A new hint is either a save or for a card that fits at once. Of the other conventions, only the chop, focus and warnings remain.</source>
      <translation>次のミスでゲームが終わるので、それまでのヒントは言葉どおりの意味だけになり、示されたカードも不要かもしれません。新しいヒントは、セーブか、今すぐ出せるカードへのものです。ほかに残る定石はチョップ、対象、警告だけです。</translation>
    </message>
    <message>
      <source>Say more with each hint</source>
      <translation>1つのヒントで多くを伝える</translation>
    </message>
    <message>
      <source>A hint with no new card</source>
      <translation>新しいカードのないヒント</translation>
    </message>
    <message>
      <source>Passing the turn</source>
      <translation>手番を回す</translation>
    </message>
    <message>
      <source>When to answer</source>
      <translation>いつ応えるか</translation>
    </message>
    <message>
      <source>After two bombs</source>
      <translation>爆弾が2つになったら</translation>
    </message>
    <message>
      <source>If you come from hanab.live</source>
      <translation>hanab.liveとの違い</translation>
    </message>
    <message>
      <source>A Trash Push works anywhere in the hand, so there is no Trash Chop Move.</source>
      <translation>Trash Pushは手札のどの位置でも成立するので、Trash Chop Moveはありません。</translation>
    </message>
    <message>
      <source>There is no Double Finesse, Layered Finesse or Self-Finesse.</source>
      <translation>Double Finesse、Layered Finesse、Self-Finesseはありません。</translation>
    </message>
    <message>
      <source>Only the chop can be saved, so a 5 Stall may be taken for a play hint.</source>
      <translation>セーブできるのはチョップだけなので、5 Stallは出すヒントと受け取られることがあります。</translation>
    </message>
    <message>
      <source>The player who is warned by a Scream Discard may still discard on that turn.</source>
      <translation>Scream Discardで警告された人も、その手番に捨ててかまいません。</translation>
    </message>
    <message>
      <source>Start with this one. Its hints are plain: play this card, keep that one, or don’t play that. It still understands any conventions that you choose.</source>
      <translation>まずはこちらから。ヒントは「出して」「残して」「出さないで」と素直です。選んだ定石も理解します。</translation>
    </message>
    <message>
      <source>It scores more. It counts cards, and gives cleverer hints if you choose conventions.</source>
      <translation>より高い得点を取ります。カードを数え、定石を選べばより巧みなヒントを出します。</translation>
    </message>
    <message>
      <source>With no conventions, a bot starts carefully and learns how you play. It does the same if you ignore three clear hints to play a card.</source>
      <translation>定石なしでは、ボットは慎重に始めて、あなたの打ち方を学びます。明らかな出すヒントを3回無視した場合も同じです。</translation>
    </message>
    <message>
      <source>A bot sees only what a player would. After the game, the replay gives the reason for each of its moves.</source>
      <translation>ボットに見えるのはプレイヤーと同じものだけです。ゲーム後のリプレイで、各手の理由がわかります。</translation>
    </message>
    <message>
      <source>Both bots</source>
      <translation>どちらのボットも</translation>
    </message>
    <message>
      <source>They adapt to you</source>
      <translation>あなたに合わせます</translation>
    </message>
    <message>
      <source>They never peek</source>
      <translation>のぞき見はしません</translation>
    </message>
    <message>
      <source>your best together</source>
      <translation>このメンバーの最高記録</translation>
    </message>
    <message>
      <source>{count} chance missed</source>
      <translation>逃したチャンス {count} 回</translation>
    </message>
    <message>
      <source>{count} chances missed</source>
      <translation>逃したチャンス {count} 回</translation>
    </message>
    <message>
      <source>all that the deal allowed</source>
      <translation>この配札での最高点</translation>
    </message>
    <message>
      <source>no chance missed</source>
      <translation>逃したチャンスなし</translation>
    </message>
    <message>
      <source>One game so far, with a score of {best}</source>
      <translation>これまでに1ゲーム、{best}点</translation>
    </message>
    <message>
      <source>Best {best} · average {average} · {count} games</source>
      <translation>最高 {best}・平均 {average}・{count}ゲーム</translation>
    </message>
    <message>
      <source>Your scores</source>
      <translation>スコアの推移</translation>
    </message>
    <message>
      <source>No clear rise or fall yet</source>
      <translation>まだはっきりした傾向はありません</translation>
    </message>
    <message>
      <source>Your scores are climbing</source>
      <translation>スコアが伸びています</translation>
    </message>
    <message>
      <source>Average {after}, up from {before}</source>
      <translation>平均 {before} から {after} に上昇</translation>
    </message>
    <message>
      <source>Your scores have dipped</source>
      <translation>スコアが下がり気味です</translation>
    </message>
    <message>
      <source>Average {after}, down from {before}</source>
      <translation>平均 {before} から {after} に低下</translation>
    </message>
    <message>
      <source>What the deal allowed is not known yet.</source>
      <translation>配札で可能だった点数はまだ分かりません。</translation>
    </message>
    <message>
      <source>What the deal allowed. You scored {percent}% of it.</source>
      <translation>配札で可能だった点数。達成率は{percent}%。</translation>
    </message>
    <message>
      <source>Reviewing your games: {count} to go…</source>
      <translation>ゲームを分析中：残り{count}…</translation>
    </message>
    <message>
      <source>Finish a game of your own to find out.</source>
      <translation>自分で1ゲーム終えると分かります。</translation>
    </message>
    <message>
      <source>Not a point was lost.</source>
      <translation>1点も失っていません。</translation>
    </message>
    <message>
      <source>Points lost in your last game</source>
      <translation>直近のゲームで失った点</translation>
    </message>
    <message>
      <source>Points lost in your last {count} games</source>
      <translation>直近{count}ゲームで失った点</translation>
    </message>
    <message>
      <source>{name}, once</source>
      <translation>{name}（1回）</translation>
    </message>
    <message>
      <source>{name}, {count} times</source>
      <translation>{name}（{count}回）</translation>
    </message>
    <message>
      <source>Only random deals count, played to the end with no take-back, change of seat or suggested move.</source>
      <translation>対象は、ランダムな配札を、待った・席の交代・提案された手なしで最後までプレイしたゲームだけです。</translation>
    </message>
    <message>
      <source>Practise saving</source>
      <translation>カードを守る練習</translation>
    </message>
    <message>
      <source>Practise hinting</source>
      <translation>ヒントの練習</translation>
    </message>
    <message>
      <source>Practise when to play</source>
      <translation>出しどきの練習</translation>
    </message>
    <message>
      <source>Practise discarding</source>
      <translation>捨て方の練習</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Return</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Ada</source>
      <translation>エイダ</translation>
    </message>
    <message>
      <source>Ben</source>
      <translation>ベン</translation>
    </message>
    <message>
      <source>You and {name} are one team. Together you build a stack of each colour, from 1 up to 5. The catch: you see {name}’s cards, but never your own.</source>
      <translation>あなたと{name}はチームです。協力して色ごとに1から5まで列を作ります。ただし、{name}のカードは見えても、自分のカードは見えません。</translation>
    </message>
    <message>
      <source>{name}’s hint: the card with a bright rim is a 1, and a struck 1 means “not a 1”. A 1 starts a stack.</source>
      <translation>{name}のヒント: 縁の明るいカードは1、斜線の1は「1ではない」の印。1で列を始めます。</translation>
    </message>
    <message>
      <source>The red 1 starts the red stack, and scores a point. You drew a new card, which came in on the left.</source>
      <translation>赤1で赤の列が始まり、1点入りました。引いたカードは左に入ります。</translation>
    </message>
    <message>
      <source>{name} said only “red”. But why that card, and why now? Red needs a 2.</source>
      <translation>{name}は「赤」とだけ言いました。なぜそのカードを、なぜ今？赤の次は2です。</translation>
    </message>
    <message>
      <source>It was the red 2! A hint says more than its words: a card that a teammate points at is usually one to play.</source>
      <translation>赤2でした！ヒントは言葉以上を伝えます。仲間が示すカードは、たいてい出すカードです。</translation>
    </message>
    <message>
      <source>Now you give a hint. {name} holds two 1s, and doesn’t know it.</source>
      <translation>今度はあなたがヒントを出します。{name}は1を2枚持っていますが、知りません。</translation>
    </message>
    <message>
      <source>A hint names one colour or one number, and marks every card that matches. It costs one of the team’s 8 hint tokens.</source>
      <translation>ヒントは色か数字を1つ伝え、該当するカードすべてに印を付けます。ヒントトークン8個のうち1個を使います。</translation>
    </message>
    <message>
      <source>A discard earns a token back. The safest to lose is your oldest card with no bright rim.</source>
      <translation>捨てるとトークンが1個戻ります。縁が明るくない最も古いカードがいちばん安全です。</translation>
    </message>
    <message>
      <source>You have a token back, and the white 3 is gone for good. No harm done: each colour has three 1s, and two each of 2, 3 and 4.</source>
      <translation>トークンが戻り、白3は失われました。大丈夫、各色に1は3枚、2・3・4は2枚ずつあります。</translation>
    </message>
    <message>
      <source>What if a card doesn’t fit? Just this once, play one without a hint.</source>
      <translation>出せないカードを出すと？今回だけ、ヒントなしで出してみましょう。</translation>
    </message>
    <message>
      <source>The blue 4 didn’t fit, so it is lost and a bomb exploded. The third bomb ends the game, so play only when you have a reason.</source>
      <translation>青4は出せないカードだったので失われ、爆弾が爆発しました。3個目で終了なので、根拠があるときだけ出しましょう。</translation>
    </message>
    <message>
      <source>{name} may discard the white 5 next. It is a last copy: each colour has one 5.</source>
      <translation>{name}は次に白5を捨てるかもしれません。5は各色1枚だけの、最後の1枚です。</translation>
    </message>
    <message>
      <source>This hint means “keep it”. Lose a last copy, and its stack can never be finished. Now let’s skip ahead to the last round.</source>
      <translation>このヒントは「残して」の意味です。最後の1枚を失うと、その列は完成できません。では最後の1巡まで進めましょう。</translation>
    </message>
    <message>
      <source>We skipped many turns, and you have just drawn the last card. Once the deck is empty, everyone has one more turn.</source>
      <translation>先へ進み、あなたが最後のカードを引いたところです。山札がなくなると、全員があと1回ずつ行動します。</translation>
    </message>
    <message>
      <source>{name} points at a 5. This is your last turn, so it can only mean: play it.</source>
      <translation>{name}が5を示しました。これが最後の手番なので、意味は「出して」だけです。</translation>
    </message>
    <message>
      <source>That’s the game! The score is the number of cards on the stacks, and 25 is perfect. You are ready to play.</source>
      <translation>これで終了です！列のカードの枚数が得点で、満点は25点。もう遊べますね。</translation>
    </message>
    <message>
      <source>Wildcards are a sixth suit. No hint may name them, but every colour hint touches them.</source>
      <translation>ワイルドは6番目の列です。ヒントで指定できませんが、どの色のヒントにも該当します。</translation>
    </message>
    <message>
      <source>{name} said “red”, and marked two of your cards. Each is red or a wildcard, and you can’t yet tell which.</source>
      <translation>{name}が「赤」と言い、2枚に印が付きました。それぞれ赤かワイルドですが、まだわかりません。</translation>
    </message>
    <message>
      <source>{name}’s wildcard 1 fits. Any of the five colours would touch it: try blue.</source>
      <translation>{name}のワイルド1は出せます。5色のどれでも該当します。青を試しましょう。</translation>
    </message>
    <message>
      <source>{name} has no blue card, yet the hint is allowed. {name} knows only “blue or wildcard”, and trusts you that it fits.</source>
      <translation>{name}に青のカードはありませんが、このヒントは有効です。{name}は「青かワイルド」としか知らず、出せると信じてくれます。</translation>
    </message>
    <message>
      <source>“Red” missed your oldest card, so it is neither red nor a wildcard. Let it go.</source>
      <translation>最も古いカードは「赤」に該当しなかったので、赤でもワイルドでもありません。捨てましょう。</translation>
    </message>
    <message>
      <source>Your two marked cards are still red or wildcards. A hint about a second colour will tell them apart.</source>
      <translation>印の付いた2枚はまだ赤かワイルドです。別の色のヒントで見分けられます。</translation>
    </message>
    <message>
      <source>Red and yellow both touched one card, so it is a wildcard. And why now? It fits.</source>
      <translation>赤と黄の両方に該当したカードはワイルドです。なぜ今？出せるからです。</translation>
    </message>
    <message>
      <source>That’s all! Touched by two colours, a card is a wildcard. Missed by any colour, it is not.</source>
      <translation>以上です！2色に該当すればワイルド、1色でも外れればワイルドではありません。</translation>
    </message>
    <message>
      <source>You gave this game up, so all hands are shown. You can start the lesson again.</source>
      <translation>投了したので、すべての手札を公開しています。レッスンは最初からやり直せます。</translation>
    </message>
    <message>
      <source>Pick {name}’s {card}, then press “{button}” below.</source>
      <translation>{name}の{card}を選び、下の「{button}」を押します。</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>出す</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>捨てる</translation>
    </message>
    <message>
      <source>Pick your rightmost card, then press “{button}” below.</source>
      <translation>自分の右端のカードを選び、下の「{button}」を押します。</translation>
    </message>
    <message>
      <source>Pick your second card from the right, then press “{button}” below.</source>
      <translation>自分の右から2枚目を選び、下の「{button}」を押します。</translation>
    </message>
    <message>
      <source>Pick your middle card, then press “{button}” below.</source>
      <translation>自分の真ん中のカードを選び、下の「{button}」を押します。</translation>
    </message>
    <message>
      <source>Pick your second card from the left, then press “{button}” below.</source>
      <translation>自分の左から2枚目を選び、下の「{button}」を押します。</translation>
    </message>
    <message>
      <source>Pick your leftmost card, then press “{button}” below.</source>
      <translation>自分の左端のカードを選び、下の「{button}」を押します。</translation>
    </message>
    <message>
      <source>That was a hint about {topic}. No harm done: it wasn’t given. Try again.</source>
      <translation>それは「{topic}」のヒントです。大丈夫、まだ出していません。もう一度どうぞ。</translation>
    </message>
    <message>
      <source>The right move, but with another card. No harm done: you still have it.</source>
      <translation>操作は合っていますが、カードが違います。大丈夫、まだ手札にあります。</translation>
    </message>
    <message>
      <source>That would have played the card. No harm done: you still have it.</source>
      <translation>それではカードを出してしまいます。大丈夫、まだ手札にあります。</translation>
    </message>
    <message>
      <source>That would have discarded the card. No harm done: you still have it.</source>
      <translation>それではカードを捨ててしまいます。大丈夫、まだ手札にあります。</translation>
    </message>
    <message>
      <source>That’s another card. The arrow points at the one for this step.</source>
      <translation>別のカードです。矢印の指すカードを選んでください。</translation>
    </message>
    <message>
      <source>No move is needed yet, so none was made. Press “Next” to go on.</source>
      <translation>まだ行動は不要なので、何もしていません。「次へ」で進みます。</translation>
    </message>
    <message>
      <source>You are looking at an earlier turn. Press Esc to return to the lesson.</source>
      <translation>過去の手番を表示中です。Escでレッスンに戻ります。</translation>
    </message>
    <message>
      <source>Your saved games belong to a newer Fireworks, so this one leaves them alone. Update it.</source>
      <translation>保存データは新しいFireworksのものなので、変更しません。更新してください。</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
      <source>The folder for saved games can’t be written to.</source>
      <translation>保存先のフォルダーに書き込めません。</translation>
    </message>
    <message>
      <source>Your disk quota or file size limit has been reached.</source>
      <translation>ディスクの割り当て量またはファイルサイズの上限に達しました。</translation>
    </message>
    <message>
      <source>The file of saved games is read-only.</source>
      <translation>保存したゲームのファイルは読み取り専用です。</translation>
    </message>
    <message>
      <source>You don’t have permission to read the saved games.</source>
      <translation>保存したゲームを読み取る権限がありません。</translation>
    </message>
    <message>
      <source>A file is in the place of the folder for saved games.</source>
      <translation>ゲームの保存フォルダーがあるべき場所にファイルがあります。</translation>
    </message>
    <message>
      <source>A folder is in the place of the file of saved games.</source>
      <translation>保存したゲームのファイルがあるべき場所にフォルダーがあります。</translation>
    </message>
    <message>
      <source>The disk reported an error while reading or writing the saved games.</source>
      <translation>保存したゲームの読み書き中にディスクでエラーが発生しました。</translation>
    </message>
    <message>
      <source>The saved games are damaged, and can’t be repaired where they are.</source>
      <translation>保存データが壊れていますが、今の場所では修復できません。</translation>
    </message>
    <message>
      <source>Another program is holding the saved games.</source>
      <translation>別のプログラムが保存データを使用中です。</translation>
    </message>
    <message>
      <source>That saved game can’t be read. It has been left as it is.</source>
      <translation>その保存データは読めません。そのまま残してあります。</translation>
    </message>
    <message>
      <source>That game is open in another copy of Fireworks.</source>
      <translation>そのゲームは別のFireworksで開かれています。</translation>
    </message>
    <message>
      <source>That game has been finished or deleted meanwhile.</source>
      <translation>そのゲームはすでに終了したか、削除されました。</translation>
    </message>
    <message>
      <source>Saving has stopped, but you can play on. {cause}</source>
      <translation>保存が止まりましたが、プレイは続けられます。{cause}</translation>
    </message>
    <message>
      <source>Games rescued: {saved}.</source>
      <translation>復元できたゲーム：{saved}。</translation>
    </message>
    <message>
      <source>No finished game was lost.</source>
      <translation>終了したゲームは失われていません。</translation>
    </message>
    <message>
      <source>There was no whole backup, so some may be missing.</source>
      <translation>完全なバックアップがなかったため、一部が失われた可能性があります。</translation>
    </message>
    <message>
      <source>The unfinished game of {names} has gone back to its last backup, at turn {turn}.</source>
      <translation>{names}の未完了のゲームは、最後のバックアップ（ターン{turn}）に戻りました。</translation>
    </message>
    <message>
      <source>Your saved games were damaged. {counts} The damaged file is kept as {file}.</source>
      <translation>保存データが壊れていました。{counts}壊れたファイルは {file} として残してあります。</translation>
    </message>
    <message>
      <source>That game has ended meanwhile, and the whole of it is in your History now.</source>
      <translation>そのゲームはすでに終了しました。最後まで履歴に保存されています。</translation>
    </message>
    <message>
      <source>The game stays in History, as far as you saw it.</source>
      <translation>ゲームは、あなたが見たところまで履歴に残ります。</translation>
    </message>
    <message>
      <source>hanab.live plays by tabletop rules, which this game breaks. {fault}</source>
      <translation>hanab.liveは原作ルールですが、このゲームはそれに反しています。{fault}</translation>
    </message>
    <message>
      <source>The longest notes are shortened in this file, so that hanab.live will take it.</source>
      <translation>hanab.live で読み込めるよう、このファイルでは長いメモを短くしています。</translation>
    </message>
    <message>
      <source>{file} can’t be written ({reason}).</source>
      <translation>{file}に書き込めません（{reason}）。</translation>
    </message>
    <message>
      <source>That looks like a deal code, but a character is wrong.</source>
      <translation>配札コードのようですが、文字に誤りがあります。</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>中断中</translation>
    </message>
    <message>
      <source>three bombs</source>
      <translation>爆弾3個</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>満点</translation>
    </message>
    <message>
      <source>nothing playable</source>
      <translation>手詰まり</translation>
    </message>
    <message>
      <source>last round</source>
      <translation>最後の1巡</translation>
    </message>
    <message>
      <source>given up</source>
      <translation>投了</translation>
    </message>
    <message>
      <source>known deal</source>
      <translation>既知の配札</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>読み込み</translation>
    </message>
    <message>
      <source>watched</source>
      <translation>観戦</translation>
    </message>
    <message>
      <source>played on</source>
      <translation>途中から</translation>
    </message>
    <message>
      <source>move taken back</source>
      <translation>待ったあり</translation>
    </message>
    <message>
      <source>seat changed hands</source>
      <translation>席の交代あり</translation>
    </message>
    <message>
      <source>with the app’s moves</source>
      <translation>アプリの手を使用</translation>
    </message>
    <message>
      <source>{mode} · turn {turn}</source>
      <translation>{mode} · {turn}手目</translation>
    </message>
    <message>
      <source>At a friend’s table</source>
      <translation>友達のテーブル</translation>
    </message>
    <message>
      <source>Continue to finish handing this table over</source>
      <translation>再開するとテーブルの引き継ぎが完了します</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>あなたのテーブル</translation>
    </message>
    <message>
      <source>you are {name}</source>
      <translation>あなたは{name}</translation>
    </message>
    <message>
      <source>red</source>
      <translation>赤</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>黄</translation>
    </message>
    <message>
      <source>green</source>
      <translation>緑</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>青</translation>
    </message>
    <message>
      <source>white</source>
      <translation>白</translation>
    </message>
    <message>
      <source>rainbow</source>
      <translation>虹</translation>
    </message>
    <message>
      <source>wildcard</source>
      <translation>ワイルド</translation>
    </message>
    <message>
      <source>black</source>
      <translation>黒</translation>
    </message>
    <message>
      <source>dark wildcard</source>
      <translation>ダークワイルド</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>桃</translation>
    </message>
    <message>
      <source>dark pink</source>
      <translation>濃桃</translation>
    </message>
    <message>
      <source>glass</source>
      <translation>ガラス</translation>
    </message>
    <message>
      <source>grey</source>
      <translation>灰</translation>
    </message>
    <message>
      <source>brown</source>
      <translation>茶</translation>
    </message>
    <message>
      <source>dark brown</source>
      <translation>焦茶</translation>
    </message>
    <message>
      <source>omni</source>
      <translation>オムニ</translation>
    </message>
    <message>
      <source>dark omni</source>
      <translation>闇オムニ</translation>
    </message>
    <message>
      <source>null</source>
      <translation>無</translation>
    </message>
    <message>
      <source>dark null</source>
      <translation>闇無</translation>
    </message>
    <message>
      <source>mud</source>
      <translation>泥</translation>
    </message>
    <message>
      <source>cocoa</source>
      <translation>ココア</translation>
    </message>
    <message>
      <source>pearl</source>
      <translation>真珠</translation>
    </message>
    <message>
      <source>mauve</source>
      <translation>藤</translation>
    </message>
    <message>
      <source>{suit} {rank}</source>
      <translation>{suit}{rank}</translation>
    </message>
    <message>
      <source>{rank}s</source>
      <translation>{rank}</translation>
    </message>
    <message>
      <source>{count} card</source>
      <translation>{count}枚</translation>
    </message>
    <message>
      <source>{count} cards</source>
      <translation>{count}枚</translation>
    </message>
    <message>
      <source>; </source>
      <translation>／</translation>
    </message>
    <message>
      <source>nothing yet</source>
      <translation>まだなし</translation>
    </message>
    <message>
      <source>a {rank}</source>
      <translation>{rank}</translation>
    </message>
    <message>
      <source>{told}, or any {suits}</source>
      <translation>{told}、または{suits}のどれか</translation>
    </message>
    <message>
      <source>{rest} and {last}</source>
      <translation>{rest}と{last}</translation>
    </message>
    <message>
      <source>{rest} or {last}</source>
      <translation>{rest}か{last}</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>プレイヤー{number}</translation>
    </message>
    <message>
      <source>The host has Fireworks {theirs} and you have {ours}, which can’t play together here. Whoever has the older one must update.</source>
      <translation>ホストのFireworksは{theirs}、あなたのは{ours}で、ここでは一緒に遊べません。古いほうを更新してください。</translation>
    </message>
    <message>
      <source>Nothing answered at that address. Check that the host’s lobby is open and that their firewall lets Fireworks in. From another network, the host must let outside friends join.</source>
      <translation>そのアドレスから応答がありません。ホストのロビーが開いていて、ファイアウォールがFireworksを通すか確認してください。別のネットワークからは、ホストが外部の友達を許可する必要があります。</translation>
    </message>
    <message>
      <source>macOS may be keeping Fireworks off your network. If it asks, choose Allow. Otherwise turn Fireworks on in System Settings › Privacy and Security › Local Network.</source>
      <translation>macOSがFireworksのネットワーク利用を止めている可能性があります。確認が出たら「許可」を選んでください。出ない場合は、システム設定 › プライバシーとセキュリティ › ローカルネットワークでFireworksをオンにしてください。</translation>
    </message>
    <message>
      <source>Something answered there, but it is not Fireworks. Check the address and the port.</source>
      <translation>応答はありましたが、Fireworksではありません。アドレスとポートを確認してください。</translation>
    </message>
    <message>
      <source>This computer seems to have no internet connection. Check its network.</source>
      <translation>このコンピューターはインターネットに接続されていないようです。ネットワークを確認してください。</translation>
    </message>
    <message>
      <source>No relay can be reached. They may be down, or this network may block them. Try another network, or ask the host to use another relay.</source>
      <translation>どのリレーにも接続できません。停止中か、このネットワークで遮断されている可能性があります。別のネットワークを試すか、ホストに別のリレーを使ってもらってください。</translation>
    </message>
    <message>
      <source>Nobody is hosting that table now, or it is open only to the host’s own network.</source>
      <translation>そのテーブルは今は開かれていないか、ホストのネットワーク内だけに開かれています。</translation>
    </message>
    <message>
      <source>No table answers to that code. Check each character with the host. If it is right, their table is closed or has lost its relay for a moment.</source>
      <translation>そのコードに応答するテーブルがありません。ホストと1文字ずつ確認してください。正しい場合は、テーブルが閉じているか、リレーとの接続が一時的に切れています。</translation>
    </message>
    <message>
      <source>The host has revoked that invite. Ask them for the new one.</source>
      <translation>その招待はホストが取り消しました。新しい招待をもらってください。</translation>
    </message>
    <message>
      <source>That invite is not for the table that is open there now. Ask the host for a new one.</source>
      <translation>その招待は今開いているテーブルのものではありません。ホストに新しい招待をもらってください。</translation>
    </message>
    <message>
      <source>That table admits by invite only. Ask for its invite.</source>
      <translation>そのテーブルは招待制です。招待をもらってください。</translation>
    </message>
    <message>
      <source>The table is full. Ask the host to make room.</source>
      <translation>満席です。ホストに席を空けてもらってください。</translation>
    </message>
    <message>
      <source>A game is under way, with no seat to give. Try again when it ends, or join to watch.</source>
      <translation>ゲーム中で空席がありません。終了後に試すか、観戦で参加してください。</translation>
    </message>
    <message>
      <source>The host did not let you in. Ask them for an invite.</source>
      <translation>ホストに断られました。招待をもらってください。</translation>
    </message>
    <message>
      <source>The host did not answer. Tell them that you are knocking, or ask for an invite.</source>
      <translation>ホストが応答しません。ノックしていると伝えるか、招待をもらってください。</translation>
    </message>
    <message>
      <source>Too many people are knocking. Try again in a moment.</source>
      <translation>ノックしている人が多すぎます。少し後で試してください。</translation>
    </message>
    <message>
      <source>The host does not allow watchers. Ask them to, or join as a player.</source>
      <translation>ホストは観戦を許可していません。許可を頼むか、プレイヤーとして参加してください。</translation>
    </message>
    <message>
      <source>This computer has already watched this game or held another seat in it, so it would know too much. Wait for the next game.</source>
      <translation>このパソコンはこのゲームを観戦したか別の席に着いたため、知りすぎています。次のゲームを待ってください。</translation>
    </message>
    <message>
      <source>The host removed you from the table.</source>
      <translation>ホストによりテーブルから外されました。</translation>
    </message>
    <message>
      <source>The host gave your seat to someone else while you were away.</source>
      <translation>離席中に、ホストがあなたの席をほかの人に渡しました。</translation>
    </message>
    <message>
      <source>Your place at this table has been opened in another window.</source>
      <translation>このテーブルのあなたの席が別のウィンドウで開かれました。</translation>
    </message>
    <message>
      <source>The host has opened a new table, which you can join like any other. If they continue an unfinished game, your seat in it is kept.</source>
      <translation>ホストが新しいテーブルを開きました。通常どおり参加できます。未完了のゲームが再開された場合、あなたの席はそのまま残っています。</translation>
    </message>
    <message>
      <source>The host has left, and the table is closed.</source>
      <translation>ホストが退出し、テーブルは閉じられました。</translation>
    </message>
    <message>
      <source>The host has left. If they open this game again, you will be back in your seat.</source>
      <translation>ホストが退出しました。このゲームが再開されれば、席に戻れます。</translation>
    </message>
    <message>
      <source>The host sent something that makes no sense, so you have left. Ask them to restart or update Fireworks.</source>
      <translation>ホストから解釈できないデータが届いたため退出しました。Fireworksの再起動か更新を頼んでください。</translation>
    </message>
    <message>
      <source>The host sent you away, for a reason that only a newer Fireworks knows. Update yours.</source>
      <translation>新しいFireworksにしか分からない理由で、ホストから退出させられました。アップデートしてください。</translation>
    </message>
    <message>
      <source>Paste an invite, or type a table code or the host’s address.</source>
      <translation>招待を貼り付けるか、テーブルコードかホストのアドレスを入力してください。</translation>
    </message>
    <message>
      <source>That invite is cut short or changed. Copy the whole of it again.</source>
      <translation>その招待は途中で切れているか、変更されています。全体をコピーし直してください。</translation>
    </message>
    <message>
      <source>That invite is from a newer Fireworks. Update yours.</source>
      <translation>その招待は新しいFireworksのものです。更新してください。</translation>
    </message>
    <message>
      <source>That is not an invite, a table code such as K7QD-2MXF, or an address such as 192.168.1.20.</source>
      <translation>招待でも、K7QD-2MXFのようなテーブルコードでも、192.168.1.20のようなアドレスでもありません。</translation>
    </message>
    <message>
      <source>There can be at most {count} relays.</source>
      <translation>リレーは最大{count}個までです。</translation>
    </message>
    <message>
      <source>“{word}” is not a relay’s address, such as tcp://example.org:4001 or wss://example.org.</source>
      <translation>「{word}」はtcp://example.org:4001やwss://example.orgのようなリレーのアドレスではありません。</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only, so it uses no relay on another.</source>
      <translation>Fireworksはこのコンピューター内だけで待ち受ける設定のため、外部のリレーは使いません。</translation>
    </message>
    <message>
      <source>Over the internet, free public servers may pass the game along. Least Authority and the Magic Wormhole project run them. They see the players’ internet addresses and when they send something, but never a card, a name or the chat.</source>
      <translation>インターネット経由では、無料の公開サーバーがゲームを中継することがあります。運営はLeast AuthorityとMagic Wormholeプロジェクトです。プレイヤーのIPアドレスと送信のタイミングは見えますが、カード、名前、チャットは見えません。</translation>
    </message>
    <message>
      <source>This table may be reached through relays: free public servers that Least Authority and the Magic Wormhole project run. They see your internet address and when you send something, but never a card, a name or the chat. If you join, their terms apply to you, and you won’t be asked again.</source>
      <translation>このテーブルにはリレー経由で接続することがあります。リレーは Least Authority と Magic Wormhole プロジェクトが運営する無料の公開サーバーです。あなたのインターネットアドレスと送信のタイミングは見えますが、カード、名前、チャットは見えません。参加すると各運営者の規約が適用され、次回からは確認しません。</translation>
    </message>
    <message>
      <source>Get it at {address}</source>
      <translation>入手先: {address}</translation>
    </message>
    <message>
      <source>Ask me for the download.</source>
      <translation>ダウンロード方法は私に聞いてください。</translation>
    </message>
    <message>
      <source>Come and play Hanabi, the cooperative card game, with me!</source>
      <translation>協力カードゲーム「花火」を一緒に遊びましょう！</translation>
    </message>
    <message>
      <source>Install Fireworks. It needs no account.</source>
      <translation>Fireworksをインストールします。アカウントは不要です。</translation>
    </message>
    <message>
      <source>Open it, and paste this whole message.</source>
      <translation>起動して、このメッセージ全体を貼り付けてください。</translation>
    </message>
    <message>
      <source>Checking the connection…</source>
      <translation>接続を確認中…</translation>
    </message>
    <message>
      <source>Works from any network</source>
      <translation>どのネットワークからでも有効</translation>
    </message>
    <message>
      <source>Friends outside may get in by the invite, but not by a code.</source>
      <translation>外部の友達は招待なら入れるかもしれませんが、コードでは入れません。</translation>
    </message>
    <message>
      <source>Friends outside can’t reach you now.</source>
      <translation>今は外部の友達から接続できません。</translation>
    </message>
    <message>
      <source>Check that the relay is running, or host again with another.</source>
      <translation>リレーが動作しているか確認するか、別のリレーでホストし直してください。</translation>
    </message>
    <message>
      <source>No relay is in use. Use one, or forward a port and type your public address here.</source>
      <translation>リレーは使われていません。リレーを使うか、ポートを転送してここに公開アドレスを入力してください。</translation>
    </message>
    <message>
      <source>Copy the invite again, so that it has your public address.</source>
      <translation>公開アドレスが含まれるよう、招待をもう一度コピーしてください。</translation>
    </message>
    <message>
      <source>Try another network, name another relay in Preferences, or forward a port and type your public address here.</source>
      <translation>別のネットワークを試すか、設定で別のリレーを指定するか、ポートを転送してここに公開アドレスを入力してください。</translation>
    </message>
    <message>
      <source>Relay {name}: testing…</source>
      <translation>リレー {name}: 確認中…</translation>
    </message>
    <message>
      <source>Relay {name}: works.</source>
      <translation>リレー {name}: 正常。</translation>
    </message>
    <message>
      <source>Relay {name}: does not answer.</source>
      <translation>リレー {name}: 応答なし。</translation>
    </message>
    <message>
      <source>Relay {name}: no internet.</source>
      <translation>リレー {name}: インターネット未接続。</translation>
    </message>
    <message>
      <source>Relay {name}: not allowed.</source>
      <translation>リレー {name}: 許可されていません。</translation>
    </message>
    <message>
      <source>the relay {name}</source>
      <translation>リレー {name}</translation>
    </message>
    <message>
      <source>Asking your router for a port…</source>
      <translation>ルーターにポートを要求中…</translation>
    </message>
    <message>
      <source>Your router has opened {address}.</source>
      <translation>ルーターが{address}を開きました。</translation>
    </message>
    <message>
      <source>No router answered by UPnP.</source>
      <translation>UPnPに応答するルーターがありません。</translation>
    </message>
    <message>
      <source>Your router refused to open a port.</source>
      <translation>ルーターがポートの開放を拒否しました。</translation>
    </message>
    <message>
      <source>Your provider shares one public address among its customers (carrier NAT).</source>
      <translation>プロバイダーが1つの公開アドレスを利用者間で共有しています（CGNAT）。</translation>
    </message>
    <message>
      <source>This copy of Fireworks has no UPnP, so it can’t ask your router for a port.</source>
      <translation>この Fireworks には UPnP がないため、ルーターにポートの開放を依頼できません。</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only.</source>
      <translation>Fireworksはこのパソコン内でのみ待ち受ける設定です。</translation>
    </message>
    <message>
      <source>Hosting needs a small temporary file, which can’t be written: {reason}.</source>
      <translation>ホストするには小さな一時ファイルが必要ですが、書き込めません：{reason}。</translation>
    </message>
    <message>
      <source>Can’t listen on {place}: {reason}.</source>
      <translation>{place}で待ち受けできません：{reason}。</translation>
    </message>
    <message>
      <source>The last moves were not saved, so the game has gone back to turn {turn}. Some of you may have seen cards that are back in your hands.</source>
      <translation>直前の手が保存されなかったため、ゲームはターン{turn}に戻りました。手札に戻ったカードをすでに見た人がいるかもしれません。</translation>
    </message>
    <message>
      <source>{name} knocks, and asks to watch.</source>
      <translation>{name}がノックし、観戦を希望しています。</translation>
    </message>
    <message>
      <source>{name} has the invite, and asks for a seat.</source>
      <translation>{name}が招待を持って、席を希望しています。</translation>
    </message>
    <message>
      <source>{name} knocks, and asks for a seat.</source>
      <translation>{name}がノックし、席を希望しています。</translation>
    </message>
    <message>
      <source>{name} (watching): {text}</source>
      <translation>{name}（観戦中）：{text}</translation>
    </message>
    <message>
      <source>{name}: {text}</source>
      <translation>{name}：{text}</translation>
    </message>
    <message>
      <source>Your Fireworks: {ours} · the host’s: {theirs}</source>
      <translation>あなたのFireworks：{ours} · ホスト：{theirs}</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>はじめの一歩</translation>
    </message>
    <message>
      <source>Saving cards</source>
      <translation>カードを守る</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>場を読む</translation>
    </message>
    <message>
      <source>Thinking ahead</source>
      <translation>先を読む</translation>
    </message>
    <message>
      <source>Last-round plans</source>
      <translation>終盤の計画</translation>
    </message>
    <message>
      <source>Teammates play a card that a hint picks out alone, if it may fit, and discard their oldest unhinted one.</source>
      <translation>仲間は、ヒントが1枚だけ指したカードを出せそうなら出し、ヒントのない最も古いカードを捨てます。</translation>
    </message>
    <message>
      <source>One puzzle</source>
      <translation>1問</translation>
    </message>
    <message>
      <source>{count} puzzles</source>
      <translation>{count}問</translation>
    </message>
    <message>
      <source>{solved} of {total} solved</source>
      <translation>{total}問中{solved}問正解</translation>
    </message>
    <message>
      <source>This puzzle comes back tomorrow.</source>
      <translation>この問題は明日もう一度出題されます。</translation>
    </message>
    <message>
      <source>This puzzle comes back in {count} days.</source>
      <translation>この問題は{count}日後にもう一度出題されます。</translation>
    </message>
    <message>
      <source>The next comes back tomorrow.</source>
      <translation>次の再挑戦は明日です。</translation>
    </message>
    <message>
      <source>The next comes back in {count} days.</source>
      <translation>次の再挑戦は{count}日後です。</translation>
    </message>
    <message>
      <source>at least {low}, at most {high}</source>
      <translation>{low}以上{high}以下</translation>
    </message>
    <message>
      <source>The team scored {score}. With every card in sight, this deal allowed {best}.</source>
      <translation>チームの得点は{score}。すべてのカードが見えていれば、この配札の最高点は{best}でした。</translation>
    </message>
    <message>
      <source>No team could have done better with this deal.</source>
      <translation>この配札では、これ以上の得点はできません。</translation>
    </message>
    <message>
      <source>Up to {best} points were possible.</source>
      <translation>最高で{best}点が可能でした。</translation>
    </message>
    <message>
      <source>The third bomb exploded: {name} tried {face}.</source>
      <translation>3個目の爆弾が爆発しました：{name}が{face}を出しました。</translation>
    </message>
    <message>
      <source>Cards not saved</source>
      <translation>守れなかったカード</translation>
    </message>
    <message>
      <source>Misleading hints</source>
      <translation>誤解を招くヒント</translation>
    </message>
    <message>
      <source>Hints not given</source>
      <translation>出さなかったヒント</translation>
    </message>
    <message>
      <source>Plays left too late</source>
      <translation>出し遅れ</translation>
    </message>
    <message>
      <source>Risky plays</source>
      <translation>危険なプレイ</translation>
    </message>
    <message>
      <source>Rash discards</source>
      <translation>早まった捨て札</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>不運</translation>
    </message>
    <message>
      <source>That was the third bomb, which ended the game.</source>
      <translation>それが3個目の爆弾で、ゲームが終わりました。</translation>
    </message>
    <message>
      <source>You could have saved {holder}’s {face}</source>
      <translation>{holder}の{face}を守れました</translation>
    </message>
    <message>
      <source>You didn’t save</source>
      <translation>あなたが守らず</translation>
    </message>
    <message>
      <source>Your hint misled {holder}</source>
      <translation>あなたのヒントで{holder}が誤解しました</translation>
    </message>
    <message>
      <source>Your hint misled</source>
      <translation>あなたのヒントで誤解</translation>
    </message>
    <message>
      <source>You could have got {holder}’s {face} played</source>
      <translation>{holder}に{face}を出してもらえました</translation>
    </message>
    <message>
      <source>You didn’t hint</source>
      <translation>あなたが教えず</translation>
    </message>
    <message>
      <source>You had a card to play</source>
      <translation>出せるカードがありました</translation>
    </message>
    <message>
      <source>You put off a play</source>
      <translation>あなたが出し遅れ</translation>
    </message>
    <message>
      <source>You could have avoided a bomb</source>
      <translation>爆発は避けられました</translation>
    </message>
    <message>
      <source>You had a better move than that discard</source>
      <translation>捨てるより良い手がありました</translation>
    </message>
    <message>
      <source>{name} could have saved {holder}’s {face}</source>
      <translation>{name}は{holder}の{face}を守れました</translation>
    </message>
    <message>
      <source>{name} didn’t save</source>
      <translation>{name}が守らず</translation>
    </message>
    <message>
      <source>{name}’s hint misled {holder}</source>
      <translation>{name}のヒントで{holder}が誤解しました</translation>
    </message>
    <message>
      <source>{name}’s hint misled</source>
      <translation>{name}のヒントで誤解</translation>
    </message>
    <message>
      <source>{name} could have got {holder}’s {face} played</source>
      <translation>{name}は{holder}に{face}を出してもらえました</translation>
    </message>
    <message>
      <source>{name} didn’t hint</source>
      <translation>{name}が教えず</translation>
    </message>
    <message>
      <source>{name} had a card to play</source>
      <translation>{name}には出せるカードがありました</translation>
    </message>
    <message>
      <source>{name} put off a play</source>
      <translation>{name}が出し遅れ</translation>
    </message>
    <message>
      <source>{name} could have avoided a bomb</source>
      <translation>{name}は爆発を避けられました</translation>
    </message>
    <message>
      <source>{name} had a better move than that discard</source>
      <translation>{name}には捨てるより良い手がありました</translation>
    </message>
    <message>
      <source>{holder} took it for a card to play, and there was a token to put that right.</source>
      <translation>{holder}は出せるカードだと思っていて、それを正すトークンがありました。</translation>
    </message>
    <message>
      <source>It was {holder}’s next discard, and there was a token to keep it with.</source>
      <translation>{holder}が次に捨てるカードで、守るためのトークンがありました。</translation>
    </message>
    <message>
      <source>It made {face} look like a card to play, and {holder} believed it.</source>
      <translation>{face}が出せるカードに見え、{holder}はそれを信じました。</translation>
    </message>
    <message>
      <source>It made {face} look useless, and {holder} believed it.</source>
      <translation>{face}が不要なカードに見え、{holder}はそれを信じました。</translation>
    </message>
    <message>
      <source>{holder} couldn’t know that it fitted, and there was a token to say so in time.</source>
      <translation>{holder}には出せるとわからず、間に合ううちに伝えるトークンがありました。</translation>
    </message>
    <message>
      <source>The hints and the cards in sight proved that a card fitted, and putting it off was costly.</source>
      <translation>ヒントと見えているカードから出せると確定していたのに、後回しにしたのが響きました。</translation>
    </message>
    <message>
      <source>By what the hints meant, there was a card to play, and putting it off was costly.</source>
      <translation>ヒントの意味からすると出せるカードがあり、後回しにしたのが響きました。</translation>
    </message>
    <message>
      <source>The hints and the cards in sight showed that this card couldn’t fit.</source>
      <translation>ヒントと見えているカードから、このカードは出せないとわかりました。</translation>
    </message>
    <message>
      <source>By what the hints meant, this card was only a guess, and there was a safe move.</source>
      <translation>ヒントの意味からするとこのカードは当て推量で、安全な手がほかにありました。</translation>
    </message>
    <message>
      <source>A discard draws a card, and the deck was running out too fast for that.</source>
      <translation>捨てるとカードを引きますが、山札にその余裕はありませんでした。</translation>
    </message>
    <message>
      <source>For all that the hints had said, this card might be needed, and there was a safer move.</source>
      <translation>ヒントからすると必要かもしれないカードで、もっと安全な手がありました。</translation>
    </message>
    <message>
      <source>It was a last copy, but no token was left to save it with.</source>
      <translation>最後の1枚でしたが、守るためのトークンが残っていませんでした。</translation>
    </message>
    <message>
      <source>It was a last copy, but nobody had a fair chance to save it.</source>
      <translation>最後の1枚でしたが、誰にも守る機会がありませんでした。</translation>
    </message>
    <message>
      <source>From that seat it was a fair play, and nobody could see the bomb coming in time.</source>
      <translation>その席からは妥当な手で、誰も爆発を事前に見抜けませんでした。</translation>
    </message>
    <message>
      <source>Only someone who saw every card, and the order of the deck, could have done better.</source>
      <translation>すべてのカードと山札の順番が見えていなければ、これ以上はできませんでした。</translation>
    </message>
    <message>
      <source>Tell {name} about {topic}.</source>
      <translation>{name}に「{topic}」のヒントを出します。</translation>
    </message>
    <message>
      <source>Play {face}.</source>
      <translation>{face}を出します。</translation>
    </message>
    <message>
      <source>Discard {face}.</source>
      <translation>{face}を捨てます。</translation>
    </message>
    <message>
      <source>Sharp bots score {score} on this deal.</source>
      <translation>この配札での上級ボットの得点は{score}点です。</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed} {before} → {after}</source>
      <translation>{turn}手目：{deed} {before} → {after}</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>標準</translation>
    </message>
    <message>
      <source>Rainbows</source>
      <translation>虹</translation>
    </message>
    <message>
      <source>Limited rainbows</source>
      <translation>虹（各1枚）</translation>
    </message>
    <message>
      <source>Wildcards</source>
      <translation>ワイルド</translation>
    </message>
    <message>
      <source>Limited wildcards</source>
      <translation>ワイルド（各1枚）</translation>
    </message>
    <message>
      <source>Five suits. The place to start.</source>
      <translation>5色。まずはここから。</translation>
    </message>
    <message>
      <source>A sixth suit, hinted like any other colour.</source>
      <translation>6色目を追加。ヒントはほかの色と同じ。</translation>
    </message>
    <message>
      <source>A sixth suit with only one of each card.</source>
      <translation>6色目は各カード1枚だけ。</translation>
    </message>
    <message>
      <source>A sixth suit that every colour hint touches.</source>
      <translation>6色目はどの色のヒントにも該当。</translation>
    </message>
    <message>
      <source>Wildcards, with only one of each. The hardest.</source>
      <translation>ワイルドが各1枚だけ。最難関。</translation>
    </message>
    <message>
      <source>Fireworks rules</source>
      <translation>Fireworksルール</translation>
    </message>
    <message>
      <source>Tabletop rules</source>
      <translation>原作ルール</translation>
    </message>
    <message>
      <source>Custom rules</source>
      <translation>カスタム</translation>
    </message>
    <message>
      <source>Playing a 5 earns a hint token</source>
      <translation>5を出すとヒントトークン獲得</translation>
    </message>
    <message>
      <source>You may discard even when all 8 hint tokens are unused</source>
      <translation>ヒントトークンが8個残っていても捨てられる</translation>
    </message>
    <message>
      <source>The third bomb makes the score 0</source>
      <translation>3個目の爆弾で0点になる</translation>
    </message>
    <message>
      <source>Memory game</source>
      <translation>記憶ゲーム</translation>
    </message>
    <message>
      <source>A hint shows for one round only, with no aids and no old log, as with real cards.</source>
      <translation>本物のカードと同じく、ヒントは1巡だけ表示され、補助も過去のログもありません。</translation>
    </message>
    <message>
      <source>Only deals that can be won</source>
      <translation>満点が可能な配札のみ</translation>
    </message>
    <message>
      <source>A perfect score would be possible with every card in sight.</source>
      <translation>すべてのカードが見えていれば満点を取れます。</translation>
    </message>
    <message>
      <source>No conventions</source>
      <translation>定石なし</translation>
    </message>
    <message>
      <source>Basic conventions</source>
      <translation>基本の定石</translation>
    </message>
    <message>
      <source>All conventions</source>
      <translation>すべての定石</translation>
    </message>
    <message>
      <source>Just play, and the bots learn your ways. Best for a first game.</source>
      <translation>自由に打てば、ボットが合わせます。初めてのゲームに最適です。</translation>
    </message>
    <message>
      <source>A hint means “play this” or “keep this”, and you discard your oldest unhinted card.</source>
      <translation>ヒントは「出して」か「残して」の意味で、ヒントのない最も古いカードから捨てます。</translation>
    </message>
    <message>
      <source>For keen players: a hint can also ask for a card that it doesn’t touch.</source>
      <translation>中級者向け：ヒントが、指していないカードを求めることもあります。</translation>
    </message>
    <message>
      <source>For experts: even a discard can be a signal.</source>
      <translation>上級者向け：捨て札も合図になります。</translation>
    </message>
    <message>
      <source>No deal that can be won was found for this deck, size of hand and number of players. Change one of them, or turn off “Only deals that can be won”.</source>
      <translation>このデッキ、手札の枚数、人数では、満点が可能な配札が見つかりませんでした。いずれかを変更するか、「満点が可能な配札のみ」をオフにしてください。</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>ゲームは終了しています。</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>あなたの番ではありません。</translation>
    </message>
    <message>
      <source>That card is not in your hand.</source>
      <translation>そのカードは手札にありません。</translation>
    </message>
    <message>
      <source>These rules allow no discard with all {count} hint tokens.</source>
      <translation>このルールでは、ヒントトークンが{count}個あると捨てられません。</translation>
    </message>
    <message>
      <source>No hint token is left. A discard earns one back.</source>
      <translation>ヒントトークンがありません。捨てると1個戻ります。</translation>
    </message>
    <message>
      <source>You can't give yourself a hint.</source>
      <translation>自分にはヒントを出せません。</translation>
    </message>
    <message>
      <source>Nobody sits there.</source>
      <translation>その席には誰もいません。</translation>
    </message>
    <message>
      <source>No hint may name that in this mode.</source>
      <translation>このモードではそのヒントは出せません。</translation>
    </message>
    <message>
      <source>A hint must touch a card.</source>
      <translation>ヒントは1枚以上に該当する必要があります。</translation>
    </message>
    <message>
      <source>The game is unfinished.</source>
      <translation>ゲームは中断中です。</translation>
    </message>
    <message>
      <source>The third bomb exploded.</source>
      <translation>3個目の爆弾が爆発しました。</translation>
    </message>
    <message>
      <source>Every stack is complete.</source>
      <translation>すべての列が完成しました。</translation>
    </message>
    <message>
      <source>No card that is left can be played.</source>
      <translation>出せるカードが残っていません。</translation>
    </message>
    <message>
      <source>The deck ran out and the last round was played.</source>
      <translation>山札がなくなり、最後の1巡が終わりました。</translation>
    </message>
    <message>
      <source>The team gave up.</source>
      <translation>チームは投了しました。</translation>
    </message>
    <message>
      <source>These rules make that a 0; the stacks held {count}.</source>
      <translation>このルールでは0点です。列には{count}枚ありました。</translation>
    </message>
    <message>
      <source>The whole sky is alight!</source>
      <translation>夜空いっぱいの花火！</translation>
    </message>
    <message>
      <source>So close to perfect!</source>
      <translation>満点まであと少し！</translation>
    </message>
    <message>
      <source>A dazzling show.</source>
      <translation>まばゆい花火でした。</translation>
    </message>
    <message>
      <source>A fine show.</source>
      <translation>見事な花火でした。</translation>
    </message>
    <message>
      <source>A few sparks, at least.</source>
      <translation>火花は少し上がりました。</translation>
    </message>
    <message>
      <source>{name}’s table</source>
      <translation>{name}のテーブル</translation>
    </message>
    <message>
      <source>Play on from turn {turn}</source>
      <translation>{turn}手目から続ける</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>この配札でもう一度</translation>
    </message>
    <message>
      <source>{name} takes {other}’s hand.</source>
      <translation>{name}が{other}の手札を引き継ぎます。</translation>
    </message>
    <message>
      <source>To change who plays, open a seat’s ⋯ menu.</source>
      <translation>遊ぶ人を変えるには、席の ⋯ メニューを開きます。</translation>
    </message>
    <message>
      <source>No discard at 8 tokens</source>
      <translation>トークン8個では捨てられない</translation>
    </message>
    <message>
      <source>Three bombs score 0</source>
      <translation>爆弾3個で0点</translation>
    </message>
    <message>
      <source>The third bomb ends the game, and you keep your points</source>
      <translation>3個目の爆弾で終了し、得点は残る</translation>
    </message>
    <message>
      <source>A move can be taken back if everyone agrees</source>
      <translation>全員が同意すれば手を戻せる</translation>
    </message>
    <message>
      <source>Allow take-backs</source>
      <translation>待ったを許可</translation>
    </message>
    <message>
      <source>A move can be undone if everyone agrees.</source>
      <translation>全員が同意すれば手を戻せます。</translation>
    </message>
    <message>
      <source>Allow “Suggest a move”</source>
      <translation>「手を提案」を許可</translation>
    </message>
    <message>
      <source>A bot shows what it would do in your place.</source>
      <translation>ボットならどうするかを示します。</translation>
    </message>
    <message>
      <source>Allow “Explain the hint”</source>
      <translation>「ヒントを解説」を許可</translation>
    </message>
    <message>
      <source>The coach says what a hint asks of you.</source>
      <translation>ヒントが何を求めているかを説明します。</translation>
    </message>
    <message>
      <source>Preview hints</source>
      <translation>ヒントのプレビュー</translation>
    </message>
    <message>
      <source>Before you give a hint, see how it would be read.</source>
      <translation>ヒントを出す前に、どう読まれるかを確認できます。</translation>
    </message>
    <message>
      <source>Chat during play</source>
      <translation>プレイ中のチャット</translation>
    </message>
    <message>
      <source>Talk could give a card away.</source>
      <translation>会話でカードが漏れることがあります。</translation>
    </message>
    <message>
      <source>Allow watchers</source>
      <translation>観戦を許可</translation>
    </message>
    <message>
      <source>They see every hand.</source>
      <translation>観戦者には全員の手札が見えます。</translation>
    </message>
    <message>
      <source>Cat</source>
      <translation>ネコ</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>フクロウ</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>キツネ</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>ウサギ</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>クマ</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>パンダ</translation>
    </message>
    <message>
      <source>Mouse</source>
      <translation>ネズミ</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>ペンギン</translation>
    </message>
    <message>
      <source>Dog</source>
      <translation>イヌ</translation>
    </message>
    <message>
      <source>Sheep</source>
      <translation>ヒツジ</translation>
    </message>
    <message>
      <source>Koala</source>
      <translation>コアラ</translation>
    </message>
    <message>
      <source>Raccoon</source>
      <translation>アライグマ</translation>
    </message>
    <message>
      <source>A bot</source>
      <translation>ボット</translation>
    </message>
    <message>
      <source>Playing a 5 earns no hint token</source>
      <translation>5を出してもヒントトークンは増えない</translation>
    </message>
    <message>
      <source>Sets no best score</source>
      <translation>ベスト記録の対象外</translation>
    </message>
    <message>
      <source>A chosen deal</source>
      <translation>指定した配札</translation>
    </message>
    <message>
      <source>The host chose the deal, and may know it</source>
      <translation>ホストが配札を指定（知っている可能性あり）</translation>
    </message>
    <message>
      <source>No take-backs</source>
      <translation>待ったなし</translation>
    </message>
    <message>
      <source>No chat during play</source>
      <translation>プレイ中のチャットなし</translation>
    </message>
    <message>
      <source>Watchers allowed</source>
      <translation>観戦可</translation>
    </message>
    <message>
      <source>No suggestions</source>
      <translation>提案なし</translation>
    </message>
    <message>
      <source>Suggestions allowed</source>
      <translation>提案あり</translation>
    </message>
    <message>
      <source>Hints are not explained</source>
      <translation>ヒントの解説なし</translation>
    </message>
    <message>
      <source>Hints are not previewed</source>
      <translation>ヒントのプレビューなし</translation>
    </message>
    <message>
      <source>Clocks: {bank} and {seconds} s a turn</source>
      <translation>持ち時間：{bank}＋1手{seconds}秒</translation>
    </message>
    <message>
      <source>two</source>
      <translation>二枚</translation>
    </message>
    <message>
      <source>three</source>
      <translation>三枚</translation>
    </message>
    <message>
      <source>four</source>
      <translation>四枚</translation>
    </message>
    <message>
      <source>five</source>
      <translation>五枚</translation>
    </message>
    <message>
      <source>six</source>
      <translation>六枚</translation>
    </message>
    <message>
      <source>{to}, those {count} were {suit}</source>
      <translation>{to}、あの{count}は{suit}だった</translation>
    </message>
    <message>
      <source>{to}, these {count} are {suit}</source>
      <translation>{to}、この{count}は{suit}だよ</translation>
    </message>
    <message>
      <source>{to}, that one was {suit}</source>
      <translation>{to}、あれは{suit}だった</translation>
    </message>
    <message>
      <source>{to}, this one is {suit}</source>
      <translation>{to}、これは{suit}だよ</translation>
    </message>
    <message>
      <source>{to}, those {count} were {rank}s</source>
      <translation>{to}、あの{count}は{rank}だった</translation>
    </message>
    <message>
      <source>{to}, these {count} are {rank}s</source>
      <translation>{to}、この{count}は{rank}だよ</translation>
    </message>
    <message>
      <source>{to}, that one was a {rank}</source>
      <translation>{to}、あれは{rank}だった</translation>
    </message>
    <message>
      <source>{to}, this one is a {rank}</source>
      <translation>{to}、これは{rank}だよ</translation>
    </message>
    <message>
      <source>Suggested: discard card {place} from the left.</source>
      <translation>提案：左から{place}枚目を捨てる。</translation>
    </message>
    <message>
      <source>Suggested: play card {place} from the left.</source>
      <translation>提案：左から{place}枚目を出す。</translation>
    </message>
    <message>
      <source>Suggested: tell {name} about {topic}.</source>
      <translation>提案：{name}に「{topic}」のヒント。</translation>
    </message>
    <message>
      <source>That earns a hint token.</source>
      <translation>ヒントトークンが1つ戻ります。</translation>
    </message>
    <message>
      <source>By the hints and the cards in sight it must be {faces}, so it fits.</source>
      <translation>ヒントと見えているカードから{faces}に違いないので、置けます。</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should be {faces}.</source>
      <translation>ヒントが出すべきカードとして示しているので、{faces}のはずです。</translation>
    </message>
    <message>
      <source>{name}’s {face}</source>
      <translation>{name}の{face}</translation>
    </message>
    <message>
      <source>Saving {cards} can wait, since {names} can play first.</source>
      <translation>{names}には先に出すカードがあるので、{cards}を守るのはあとでも間に合います。</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, a last copy that is next to be discarded.</source>
      <translation>まだ危ないカード：{cards}。最後の1枚で、次の捨て札です。</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, last copies that are next to be discarded.</source>
      <translation>まだ危ないカード：{cards}。どれも最後の1枚で、次の捨て札です。</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} asks for no play.</source>
      <translation>{name}の「{topic}」は、出す指示ではありません。</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may only mean “keep it”.</source>
      <translation>{name}の「{topic}」は「残して」だけかもしれません。</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} is for a card that may not fit yet.</source>
      <translation>{name}の「{topic}」のカードは、まだ出せないかもしれません。</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may not mean what it seems to.</source>
      <translation>{name}の{topic}のヒントは、見かけどおりの意味ではないかもしれません。</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} can wait: this comes first.</source>
      <translation>{name}の「{topic}」は後回しにできます。こちらが先です。</translation>
    </message>
    <message>
      <source>to draw</source>
      <translation>山札</translation>
    </message>
    <message>
      <source>useless</source>
      <translation>不要</translation>
    </message>
    <message>
      <source>fits</source>
      <translation>出せる</translation>
    </message>
    <message>
      <source>fits: {chance}</source>
      <translation>出せる {chance}</translation>
    </message>
    <message>
      <source>not</source>
      <translation>除外</translation>
    </message>
    <message>
      <source>keep</source>
      <translation>残す</translation>
    </message>
    <message>
      <source>play</source>
      <translation>出す</translation>
    </message>
    <message>
      <source>wait</source>
      <translation>待つ</translation>
    </message>
    <message>
      <source>or</source>
      <translation>か</translation>
    </message>
    <message>
      <source>You can try to carry on. The details are in {file}</source>
      <translation>このまま続けてみることもできます。詳細は {file} にあります</translation>
    </message>
    <message>
      <source>The log can’t be written, so here is the error: {error}</source>
      <translation>ログを書き込めないため、エラーをここに示します：{error}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>問題が発生しました</translation>
    </message>
    <message>
      <source>Can’t export this game</source>
      <translation>このゲームは書き出せません</translation>
    </message>
    <message>
      <source>Export this game</source>
      <translation>このゲームを書き出す</translation>
    </message>
    <message>
      <source>Save the picture</source>
      <translation>画像を保存</translation>
    </message>
    <message>
      <source>Can’t save the picture</source>
      <translation>画像を保存できません</translation>
    </message>
    <message>
      <source>The link holds the cards and the moves, but no names or notes. It opens in Fireworks too.</source>
      <translation>リンクにはカードと手順が入りますが、名前とメモは入りません。Fireworksでも開けます。</translation>
    </message>
    <message>
      <source>It gives the day’s deal away, so send it only to those who have played.</source>
      <translation>その日の配札が分かってしまうので、プレイ済みの人にだけ送ってください。</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>コピー済み</translation>
    </message>
    <message>
      <source>Game files</source>
      <translation>ゲームファイル</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>すべてのファイル</translation>
    </message>
    <message>
      <source>Pass and play</source>
      <translation>1台で交代</translation>
    </message>
    <message>
      <source>With bots</source>
      <translation>ボットと</translation>
    </message>
    <message>
      <source>With friends</source>
      <translation>友達と</translation>
    </message>
    <message>
      <source>Join a game…</source>
      <translation>ゲームに参加…</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>問題</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>ホーム</translation>
    </message>
    <message>
      <source>History</source>
      <translation>履歴</translation>
    </message>
    <message>
      <source>Open a game file…</source>
      <translation>ゲームファイルを開く…</translation>
    </message>
    <message>
      <source>Paste a game or an invite</source>
      <translation>ゲームや招待を貼り付け</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>フルスクリーン</translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation>設定…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>遊び方</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>基本を学ぶ</translation>
    </message>
    <message>
      <source>Lessons…</source>
      <translation>レッスン…</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>ショートカット</translation>
    </message>
    <message>
      <source>Check this computer</source>
      <translation>このコンピューターを確認</translation>
    </message>
    <message>
      <source>About Fireworks</source>
      <translation>Fireworksについて</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>しまう</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>拡大／縮小</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>ウインドウを閉じる</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Window</source>
      <translation>ウインドウ(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
      <source>Open a game file</source>
      <translation>ゲームファイルを開く</translation>
    </message>
    <message>
      <source>that text</source>
      <translation>そのテキスト</translation>
    </message>
    <message>
      <source>Can’t open {source}</source>
      <translation>{source}を開けません</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>メッセージを入力</translation>
    </message>
    <message>
      <source>Off during play</source>
      <translation>プレイ中はオフ</translation>
    </message>
    <message>
      <source>The players read this only after the game.</source>
      <translation>プレイヤーにはゲーム終了後に表示されます。</translation>
    </message>
    <message>
      <source>Not sent: there is no connection.</source>
      <translation>未送信：接続がありません。</translation>
    </message>
    <message>
      <source>Not sent: chat is off during play.</source>
      <translation>未送信：プレイ中はチャットがオフです。</translation>
    </message>
    <message>
      <source>Not sent: the table is moving to another computer.</source>
      <translation>未送信：テーブルを別のコンピューターに移しています。</translation>
    </message>
    <message>
      <source>Has a link. Press {enter} to see it.</source>
      <translation>リンクがあります。{enter}で確認できます。</translation>
    </message>
    <message>
      <source>Has {count} links. Press {enter} to see them.</source>
      <translation>リンクが{count}件あります。{enter}で確認できます。</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>チャット</translation>
    </message>
    <message>
      <source>Read out the clocks</source>
      <translation>持ち時間を読み上げる</translation>
    </message>
    <message>
      <source>Your time: {time}.</source>
      <translation>残り時間：{time}。</translation>
    </message>
    <message>
      <source>Invite, code or address</source>
      <translation>招待、コード、またはアドレス</translation>
    </message>
    <message>
      <source>Friend’s code or link</source>
      <translation>友達のコードまたはリンク</translation>
    </message>
    <message>
      <source>A second player at this computer (optional)</source>
      <translation>このPCの2人目（任意）</translation>
    </message>
    <message>
      <source>Only watch</source>
      <translation>観戦のみ</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>参加</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Stop waiting</source>
      <translation>待つのをやめる</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>テーブル</translation>
    </message>
    <message>
      <source>Join a game</source>
      <translation>ゲームに参加</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>その他のオプション</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>一覧から消す</translation>
    </message>
    <message>
      <source>Waiting for the host to let you in…</source>
      <translation>ホストの許可を待っています…</translation>
    </message>
    <message>
      <source>Waiting. You will be seated as soon as the table can be reached…</source>
      <translation>待機中です。テーブルに接続でき次第、着席します…</translation>
    </message>
    <message>
      <source>You need not wait.</source>
      <translation>待つ必要はありません。</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>接続中…</translation>
    </message>
    <message>
      <source>Trying {ways}…</source>
      <translation>{ways}を試しています…</translation>
    </message>
    <message>
      <source>You lead the replay</source>
      <translation>あなたが案内中</translation>
    </message>
    <message>
      <source>Pick a card to point at it.</source>
      <translation>カードを選ぶと指し示せます。</translation>
    </message>
    <message>
      <source>Following {name}</source>
      <translation>{name}に同行中</translation>
    </message>
    <message>
      <source>Only you see these moves.</source>
      <translation>この手はあなたにだけ見えています。</translation>
    </message>
    <message>
      <source>{name} leads a replay.</source>
      <translation>{name}がリプレイを案内中です。</translation>
    </message>
    <message>
      <source>{name} points at the lit card</source>
      <translation>{name}が光るカードを指しています</translation>
    </message>
    <message>
      <source>Watching {name} try a line</source>
      <translation>{name}の別の手を見ています</translation>
    </message>
    <message>
      <source>Look on my own</source>
      <translation>自分で見る</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>同行する</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>案内する</translation>
    </message>
    <message>
      <source>Lead the replay</source>
      <translation>リプレイを案内</translation>
    </message>
    <message>
      <source>Stop leading</source>
      <translation>案内をやめる</translation>
    </message>
    <message>
      <source>{name} points at: {card}</source>
      <translation>{name}が指しています：{card}</translation>
    </message>
    <message>
      <source>Leave this game?</source>
      <translation>このゲームから退出しますか？</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>プレイを続ける</translation>
    </message>
    <message>
      <source>Save and leave</source>
      <translation>保存して退出</translation>
    </message>
    <message>
      <source>Close this table?</source>
      <translation>このテーブルを閉じますか？</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>テーブルを閉じる</translation>
    </message>
    <message>
      <source>It is saved: you can continue it from the home screen.</source>
      <translation>保存済みです。ホームから再開できます。</translation>
    </message>
    <message>
      <source>You are the host, so play stops for everyone until you continue it from the home screen.</source>
      <translation>あなたはホストなので、ホームから再開するまで全員のプレイが止まります。</translation>
    </message>
    <message>
      <source>The others will see that you are away. You can come back from the home screen.</source>
      <translation>ほかの人には離席中と表示されます。ホームから戻れます。</translation>
    </message>
    <message>
      <source>Let a bot play for me</source>
      <translation>ボットに任せる</translation>
    </message>
    <message>
      <source>The others play on.</source>
      <translation>ほかの人は続けます。</translation>
    </message>
    <message>
      <source>A bot plays for them, and the rest of you play on.</source>
      <translation>ボットが代わりに打ち、残りの人は続けます。</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <translation>抜けるのは誰ですか？</translation>
    </message>
    <message>
      <source>Only one of us is leaving…</source>
      <translation>1人だけ抜ける…</translation>
    </message>
    <message>
      <source>That computer will hold the deck.</source>
      <translation>そのコンピューターが山札を持ちます。</translation>
    </message>
    <message>
      <source>Who will be the host?</source>
      <translation>誰がホストになりますか？</translation>
    </message>
    <message>
      <source>Hand the table over…</source>
      <translation>テーブルを引き継ぐ…</translation>
    </message>
    <message>
      <source>The others go on without you.</source>
      <translation>ほかの人はあなた抜きで続けます。</translation>
    </message>
    <message>
      <source>Go to the table</source>
      <translation>テーブルへ</translation>
    </message>
    <message>
      <source>It is your turn at your friends’ table.</source>
      <translation>友達のテーブルであなたの番です。</translation>
    </message>
    <message>
      <source>Your friends have dealt the cards, and you have a hand.</source>
      <translation>カードが配られました。あなたの手札もあります。</translation>
    </message>
    <message>
      <source>The game has begun</source>
      <translation>ゲームが始まりました</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>まだ</translation>
    </message>
    <message>
      <source>Open this link in your browser?</source>
      <translation>このリンクをブラウザーで開きますか？</translation>
    </message>
    <message>
      <source>Link {number} of {count}</source>
      <translation>リンク {number}/{count}</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>リンク</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>サイト</translation>
    </message>
    <message>
      <source>Whole address</source>
      <translation>アドレス全体</translation>
    </message>
    <message>
      <source>Open the link</source>
      <translation>リンクを開く</translation>
    </message>
    <message>
      <source>The site’s name has letters that may imitate another site’s, so it is spelled out in code.</source>
      <translation>サイト名に別のサイトと紛らわしい文字が含まれている可能性があるため、符号化して表示しています。</translation>
    </message>
    <message>
      <source>The part before “@” is not the site, and has been left out.</source>
      <translation>「@」より前の部分はサイト名ではないため、省いてあります。</translation>
    </message>
    <message>
      <source>It leads to {host}. The whole address is {address}</source>
      <translation>リンク先は{host}です。アドレス全体：{address}</translation>
    </message>
    <message>
      <source>No browser could be started. You can copy the address from here.</source>
      <translation>ブラウザーを起動できませんでした。ここからアドレスをコピーできます。</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>続ける</translation>
    </message>
    <message>
      <source>Deal the cards</source>
      <translation>カードを配る</translation>
    </message>
    <message>
      <source>I’m ready</source>
      <translation>準備完了</translation>
    </message>
    <message>
      <source>Sit in</source>
      <translation>参加する</translation>
    </message>
    <message>
      <source>Learn while you wait</source>
      <translation>待つ間に学ぶ</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>ルール</translation>
    </message>
    <message>
      <source>Back to the replay</source>
      <translation>リプレイに戻る</translation>
    </message>
    <message>
      <source>Last game</source>
      <translation>前のゲーム</translation>
    </message>
    <message>
      <source>Another deal</source>
      <translation>別の配札</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>変更…</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>ルール…</translation>
    </message>
    <message>
      <source>Clocks and options…</source>
      <translation>持ち時間とオプション…</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>新しいゲーム</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>準備完了</translation>
    </message>
    <message>
      <source>Every seat is taken.</source>
      <translation>満席です。</translation>
    </message>
    <message>
      <source>The cards are dealt when {count} players are here.</source>
      <translation>{count}人そろうとカードが配られます。</translation>
    </message>
    <message>
      <source>Paste the invite into a message to your friends. They take their seats here.</source>
      <translation>招待をメッセージに貼って友達に送りましょう。参加するとここに着席します。</translation>
    </message>
    <message>
      <source>This deal needs {count} players.</source>
      <translation>この配札には{count}人必要です。</translation>
    </message>
    <message>
      <source>Waiting for the host to deal.</source>
      <translation>ホストが配るのを待っています。</translation>
    </message>
    <message>
      <source>Deal now?</source>
      <translation>今すぐ配りますか？</translation>
    </message>
    <message>
      <source>They open it with Continue on their home screen. Meanwhile, guests who come here are sent there.</source>
      <translation>相手はホーム画面の「再開」で開けます。それまでにここへ来たゲストは、そちらへ案内されます。</translation>
    </message>
    <message>
      <source>Hand the table over</source>
      <translation>テーブルを引き継ぐ</translation>
    </message>
    <message>
      <source>Back to the lobby</source>
      <translation>ロビーへ戻る</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>呼びかける</translation>
    </message>
    <message>
      <source>Nudge the player whose turn it is</source>
      <translation>手番の人に呼びかける</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>プレイヤー</translation>
    </message>
    <message>
      <source>The game ends once everyone who is here agrees.</source>
      <translation>ここにいる全員が同意するとゲームは終わります。</translation>
    </message>
    <message>
      <source>The table can’t be reached, so only you leave the game.</source>
      <translation>テーブルに接続できないため、あなただけがゲームを抜けます。</translation>
    </message>
    <message>
      <source>You can play it with bots instead, but then you leave this table.</source>
      <translation>代わりにボットと遊べますが、このテーブルから抜けることになります。</translation>
    </message>
    <message>
      <source>Leave and play with bots</source>
      <translation>抜けてボットと遊ぶ</translation>
    </message>
    <message>
      <source>Stay at the table</source>
      <translation>テーブルに残る</translation>
    </message>
    <message>
      <source>It is a new game for the whole table, and won’t count towards your best scores.</source>
      <translation>テーブル全員の新しいゲームです。ベストスコアには数えません。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>The table has moved on from this game.</source>
      <translation>テーブルはすでにこのゲームを終えて先へ進んでいます。</translation>
    </message>
    <message>
      <source>Only the host can restart this game for everyone.</source>
      <translation>全員でこのゲームをやり直せるのはホストだけです。</translation>
    </message>
    <message>
      <source>For the whole table it needs {count} players who are here.</source>
      <translation>テーブル全員で始めるには、在席のプレイヤーが{count}人必要です。</translation>
    </message>
    <message>
      <source>✓ You are ready</source>
      <translation>✓ 準備完了</translation>
    </message>
    <message>
      <source>Ready for another</source>
      <translation>次の準備完了</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>もう一度</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>観戦中：{names}</translation>
    </message>
    <message>
      <source>Waiting: {names}</source>
      <translation>待機中：{names}</translation>
    </message>
    <message>
      <source>The host has restarted the game from an earlier turn.</source>
      <translation>ホストがゲームを前の手番からやり直しました。</translation>
    </message>
    <message>
      <source>A new game has been dealt.</source>
      <translation>新しいゲームが配られました。</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>あなたの番です。</translation>
    </message>
    <message>
      <source>The table has gone back to the lobby.</source>
      <translation>テーブルはロビーに戻りました。</translation>
    </message>
    <message>
      <source>Go to the lobby</source>
      <translation>ロビーへ</translation>
    </message>
    <message>
      <source>Your turn – Fireworks</source>
      <translation>あなたの番 – Fireworks</translation>
    </message>
    <message>
      <source>{name} nudges {other}.</source>
      <translation>{name}が{other}に呼びかけました。</translation>
    </message>
    <message>
      <source>You have nudged {other}.</source>
      <translation>{other}に呼びかけました。</translation>
    </message>
    <message>
      <source>{name} nudges you: it is your turn.</source>
      <translation>{name}からの呼びかけ：あなたの番です。</translation>
    </message>
    <message>
      <source>Your move was not taken back.</source>
      <translation>あなたの手は戻されませんでした。</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>あとで</translation>
    </message>
    <message>
      <source>You have taken over {name}’s hand.</source>
      <translation>{name}の手札を引き継ぎました。</translation>
    </message>
    <message>
      <source>{name} asks for a seat.</source>
      <translation>{name}が席を求めています。</translation>
    </message>
    <message>
      <source>{name} has arrived, and waits for a seat.</source>
      <translation>{name}が来て、席を待っています。</translation>
    </message>
    <message>
      <source>Give {name}’s seat</source>
      <translation>{name}の席を渡す</translation>
    </message>
    <message>
      <source>Trying again…</source>
      <translation>再試行中…</translation>
    </message>
    <message>
      <source>Ask to come back</source>
      <translation>復帰を申し込む</translation>
    </message>
    <message>
      <source>The table has moved to another computer. Joining it there…</source>
      <translation>テーブルが別のコンピューターに移りました。接続しています…</translation>
    </message>
    <message>
      <source>The connection to the host is lost. Trying again…</source>
      <translation>ホストとの接続が切れました。再接続中…</translation>
    </message>
    <message>
      <source>Let in</source>
      <translation>許可</translation>
    </message>
    <message>
      <source>Turn away</source>
      <translation>断る</translation>
    </message>
    <message>
      <source>{name} is away. Wait, or hand the seat to a bot.</source>
      <translation>{name}は離席中です。待つか、席をボットに渡してください。</translation>
    </message>
    <message>
      <source>Can’t host a game</source>
      <translation>ホストになれません</translation>
    </message>
    <message>
      <source>Can’t open that game</source>
      <translation>そのゲームを開けません</translation>
    </message>
    <message>
      <source>Take the seat back</source>
      <translation>席に戻る</translation>
    </message>
    <message>
      <source>Let a bot play for them</source>
      <translation>その席をボットに任せる</translation>
    </message>
    <message>
      <source>Play this hand myself</source>
      <translation>この手札を自分で使う</translation>
    </message>
    <message>
      <source>Put a person here</source>
      <translation>この席を人にする</translation>
    </message>
    <message>
      <source>Put a bot here</source>
      <translation>この席をボットにする</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>左へ移動</translation>
    </message>
    <message>
      <source>Free this seat for a friend</source>
      <translation>この席を友だちのために空ける</translation>
    </message>
    <message>
      <source>Sit out</source>
      <translation>休む</translation>
    </message>
    <message>
      <source>Add someone at this computer</source>
      <translation>このコンピューターで1人追加</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>外す</translation>
    </message>
    <message>
      <source>Are you sure?</source>
      <translation>よろしいですか？</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>実行する</translation>
    </message>
    <message>
      <source>Ask for {name}’s seat</source>
      <translation>{name}の席を希望する</translation>
    </message>
    <message>
      <source>They can ask to come back, and you decide then.</source>
      <translation>本人は復帰を申し込めます。そのときにあなたが決めます。</translation>
    </message>
    <message>
      <source>The game waits until someone takes the seat.</source>
      <translation>誰かが席に着くまでゲームは止まります。</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>{name}を外しますか？</translation>
    </message>
    <message>
      <source>Invite friends</source>
      <translation>友達を招待</translation>
    </message>
    <message>
      <source>Rules and options…</source>
      <translation>ルールとオプション…</translation>
    </message>
    <message>
      <source>Invite…</source>
      <translation>招待…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>The table is the new host’s now. Waiting for their Fireworks to say that it has opened…</source>
      <translation>テーブルは新しいホストに移りました。相手のFireworksで開かれるのを待っています…</translation>
    </message>
    <message>
      <source>You have asked to give up. The others must agree.</source>
      <translation>投了を提案しました。全員の同意が必要です。</translation>
    </message>
    <message>
      <source>{names} wants to give up.</source>
      <translation>{names}が投了を望んでいます。</translation>
    </message>
    <message>
      <source>{names} want to give up.</source>
      <translation>{names}が投了を望んでいます。</translation>
    </message>
    <message>
      <source>Give up too</source>
      <translation>自分も投了</translation>
    </message>
    <message>
      <source>{name} asks to take a move back.</source>
      <translation>{name}が手を戻したいそうです。</translation>
    </message>
    <message>
      <source>Agree</source>
      <translation>同意</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>断る</translation>
    </message>
    <message>
      <source>A take-back waits for {names} to agree.</source>
      <translation>待ったは{names}の同意待ちです。</translation>
    </message>
    <message>
      <source>The host is leaving, and asks you to host this table. The game will then run on your computer.</source>
      <translation>ホストが退席するため、テーブルの引き継ぎを頼んでいます。ゲームはあなたのコンピューターで動きます。</translation>
    </message>
    <message>
      <source>Host it</source>
      <translation>引き受ける</translation>
    </message>
    <message>
      <source>The table is moving to {name}’s computer…</source>
      <translation>テーブルを{name}のコンピューターに移しています…</translation>
    </message>
    <message>
      <source>{name} has been asked to host this table.</source>
      <translation>{name}にホストの引き継ぎを頼んでいます。</translation>
    </message>
    <message>
      <source>No clocks</source>
      <translation>持ち時間なし</translation>
    </message>
    <message>
      <source>Quick</source>
      <translation>短め</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>標準</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>長め</translation>
    </message>
    <message>
      <source>Minutes at the start</source>
      <translation>開始時の分</translation>
    </message>
    <message>
      <source>min</source>
      <translation>分</translation>
    </message>
    <message>
      <source>Seconds at the start</source>
      <translation>開始時の秒</translation>
    </message>
    <message>
      <source>s</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>Seconds added each turn</source>
      <translation>1手ごとに加算する秒数</translation>
    </message>
    <message>
      <source>Otherwise the clock only shows the overtime.</source>
      <translation>オフの場合は超過時間を表示するだけです。</translation>
    </message>
    <message>
      <source>When time runs out, a bot moves</source>
      <translation>時間切れでボットが指す</translation>
    </message>
    <message>
      <source>Each player starts with</source>
      <translation>最初の持ち時間</translation>
    </message>
    <message>
      <source>Each turn adds</source>
      <translation>1手ごとの加算</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>接続</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>招待</translation>
    </message>
    <message>
      <source>New invite</source>
      <translation>新しい招待</translation>
    </message>
    <message>
      <source>There is a new invite.</source>
      <translation>招待を新しくしました。</translation>
    </message>
    <message>
      <source>Your invite stays the same from week to week. After a new one, the old invite and code let nobody in. Those who are here keep their places.</source>
      <translation>招待は毎回同じものが使えます。新しくすると、古い招待とコードでは誰も入れなくなります。今いる人の席はそのままです。</translation>
    </message>
    <message>
      <source>Make a new invite?</source>
      <translation>招待を新しくしますか？</translation>
    </message>
    <message>
      <source>The new invite could not be saved, so the old one will work again at your next table.</source>
      <translation>新しい招待を保存できなかったため、次のテーブルでは古い招待が再び有効になります。</translation>
    </message>
    <message>
      <source>Let friends outside my network join</source>
      <translation>ネットワーク外の友達も許可</translation>
    </message>
    <message>
      <source>Use the public relays…</source>
      <translation>公開リレーを使う…</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>公開アドレス</translation>
    </message>
    <message>
      <source>Public address, or address:port</source>
      <translation>公開アドレス、またはアドレス:ポート</translation>
    </message>
    <message>
      <source>That is not an address.</source>
      <translation>アドレスではありません。</translation>
    </message>
    <message>
      <source>Copy the result</source>
      <translation>結果をコピー</translation>
    </message>
    <message>
      <source>Sharp in every seat, with all conventions.</source>
      <translation>全席が上級ボットで、すべての定石を使います。</translation>
    </message>
    <message>
      <source>Your first try</source>
      <translation>最初の挑戦</translation>
    </message>
    <message>
      <source>The bots’ score</source>
      <translation>ボットの得点</translation>
    </message>
    <message>
      <source>How many suits?</source>
      <translation>色の数</translation>
    </message>
    <message>
      <source>Or many at once:</source>
      <translation>まとめて選ぶ：</translation>
    </message>
    <message>
      <source>Swap in up to two special suits</source>
      <translation>特殊な色を2つまで入れる</translation>
    </message>
    <message>
      <source>One of each card: {usual} becomes {scarce}</source>
      <translation>各カード1枚だけ：{usual}が{scarce}になる</translation>
    </message>
    <message>
      <source>Best {score}</source>
      <translation>最高 {score}</translation>
    </message>
    <message>
      <source>More decks…</source>
      <translation>ほかのデッキ…</translation>
    </message>
    <message>
      <source>Copy the invite</source>
      <translation>招待をコピー</translation>
    </message>
    <message>
      <source>Table code</source>
      <translation>テーブルコード</translation>
    </message>
    <message>
      <source>What can I do?</source>
      <translation>どうすれば？</translation>
    </message>
    <message>
      <source>Connection…</source>
      <translation>接続…</translation>
    </message>
    <message>
      <source>Next challenges</source>
      <translation>次の挑戦</translation>
    </message>
    <message>
      <source>Build a deck</source>
      <translation>デッキを作る</translation>
    </message>
    <message>
      <source>Use this deck</source>
      <translation>このデッキを使う</translation>
    </message>
    <message>
      <source>Up next</source>
      <translation>次はこれ</translation>
    </message>
    <message>
      <source>★ Mastered · {score}</source>
      <translation>★ マスター・{score}点</translation>
    </message>
    <message>
      <source>Rules and options</source>
      <translation>ルールとオプション</translation>
    </message>
    <message>
      <source>The usual here: bombs cost no points, and a 5 earns no hint token.</source>
      <translation>ここでの標準：爆弾で減点されず、5でトークンは増えません。</translation>
    </message>
    <message>
      <source>As in the box: three bombs score 0, and a 5 earns a hint token.</source>
      <translation>製品版と同じ：爆弾3個で0点、5でトークンが1個増えます。</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>シード</translation>
    </message>
    <message>
      <source>Optional: a word or a deal code</source>
      <translation>任意：単語か配札コード</translation>
    </message>
    <message>
      <source>Seed or deal code</source>
      <translation>シードまたは配札コード</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>配札</translation>
    </message>
    <message>
      <source>Clocks</source>
      <translation>持ち時間</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>テーブル</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean. Each has a lesson.</source>
      <translation>定石とは、ヒントの意味についての取り決めです。それぞれにレッスンがあります。</translation>
    </message>
    <message>
      <source>A chosen deal sets no best, since its cards may be known.</source>
      <translation>指定した配札はカードが知られている可能性があるため、ベスト記録になりません。</translation>
    </message>
    <message>
      <source>Leave it empty for a random deal. The same seed always gives the same cards.</source>
      <translation>空欄ならランダムです。同じシードは必ず同じカードになります。</translation>
    </message>
    <message>
      <source>Choose a face</source>
      <translation>顔を選ぶ</translation>
    </message>
    <message>
      <source>The stacks so far: {score}</source>
      <translation>ここまでの列：{score}</translation>
    </message>
    <message>
      <source>The stacks after the moves that you tried: {score}</source>
      <translation>試した手のあとの列：{score}</translation>
    </message>
    <message>
      <source>The same cards. Last time: {score}</source>
      <translation>同じカードです。前回：{score}</translation>
    </message>
    <message>
      <source>{name} moves next.</source>
      <translation>次は{name}の番です。</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <translation>{name}から始めます。</translation>
    </message>
    <message>
      <source>This is practice, and won’t count towards your best scores.</source>
      <translation>練習なので、最高点には数えません。</translation>
    </message>
    <message>
      <source>The rules of this game</source>
      <translation>このゲームのルール</translation>
    </message>
    <message>
      <source>Together, build each stack from 1 to 5. In a turn you give a hint, play a card or discard one.</source>
      <translation>協力して各列を1から5まで並べます。手番では、ヒントを出すか、カードを出すか、捨てます。</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>強さ</translation>
    </message>
    <message>
      <source>{name}’s face: {face}</source>
      <translation>{name}の顔：{face}</translation>
    </message>
    <message>
      <source>{name}’s level</source>
      <translation>{name}のレベル</translation>
    </message>
    <message>
      <source>More for {name}</source>
      <translation>{name}のメニュー</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>あなたの名前</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>{name}の名前</translation>
    </message>
    <message>
      <source>Someone here</source>
      <translation>ここにいる人</translation>
    </message>
    <message>
      <source>A friend</source>
      <translation>友達</translation>
    </message>
    <message>
      <source>You take turns at this screen, with the hands covered in between.</source>
      <translation>この画面を交代で使い、その間は手札が隠されます。</translation>
    </message>
    <message>
      <source>Not playing:</source>
      <translation>不参加：</translation>
    </message>
    <message>
      <source>A game is under way</source>
      <translation>ゲーム進行中</translation>
    </message>
    <message>
      <source>You sit the next deal out.</source>
      <translation>次のゲームは休みです。</translation>
    </message>
    <message>
      <source>You will be dealt in next time.</source>
      <translation>次のゲームから参加します。</translation>
    </message>
    <message>
      <source>The host has been asked for {name}’s seat.</source>
      <translation>ホストに{name}の席を頼みました。</translation>
    </message>
    <message>
      <source>Watch this game</source>
      <translation>このゲームを観戦する</translation>
    </message>
    <message>
      <source>Whoever watches can’t take a seat in this game.</source>
      <translation>観戦すると、このゲームでは席に着けません。</translation>
    </message>
    <message>
      <source>It also uses up your first try at this day’s deal.</source>
      <translation>この日の配札への最初の挑戦も使うことになります。</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>一時停止</translation>
    </message>
    <message>
      <source>Pause or resume</source>
      <translation>一時停止／再開</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>再開</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>プレイヤー…</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>ゲームを再開します。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>戻る</translation>
    </message>
    <message>
      <source>Checking. This takes a few seconds…</source>
      <translation>確認しています。数秒かかります…</translation>
    </message>
    <message>
      <source>Copy details for a bug report</source>
      <translation>不具合報告用の情報をコピー</translation>
    </message>
    <message>
      <source>The report has no names, addresses or invites.</source>
      <translation>レポートに名前、アドレス、招待は含まれません。</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>サウンド</translation>
    </message>
    <message>
      <source>Hosting</source>
      <translation>ホスト</translation>
    </message>
    <message>
      <source>Nearby tables</source>
      <translation>近くのテーブル</translation>
    </message>
    <message>
      <source>Router</source>
      <translation>ルーター</translation>
    </message>
    <message>
      <source>Certificate check</source>
      <translation>証明書の検証</translation>
    </message>
    <message>
      <source>Relays</source>
      <translation>リレー</translation>
    </message>
    <message>
      <source>{check}: works.</source>
      <translation>{check}：正常です。</translation>
    </message>
    <message>
      <source>{check}: has a problem.</source>
      <translation>{check}：問題があります。</translation>
    </message>
    <message>
      <source>{check}: not tried.</source>
      <translation>{check}：未確認です。</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>グループ</translation>
    </message>
    <message>
      <source>Every group</source>
      <translation>全グループ</translation>
    </message>
    <message>
      <source>Choose who played, to see their best and their trend in each mode.</source>
      <translation>グループを選ぶと、モードごとの最高点と推移が表示されます。</translation>
    </message>
    <message>
      <source>Move between controls</source>
      <translation>項目間を移動</translation>
    </message>
    <message>
      <source>Move between cards</source>
      <translation>カード間を移動</translation>
    </message>
    <message>
      <source>Pick a card, or press a button</source>
      <translation>カードを選ぶ、ボタンを押す</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>移動</translation>
    </message>
    <message>
      <source>At a table, this sheet lists the table’s keys too.</source>
      <translation>テーブルでは、テーブル用のキーもここに表示されます。</translation>
    </message>
    <message>
      <source>To move: go to a card with the arrow keys, press P, D, C or N, and confirm with {enter}.</source>
      <translation>操作: 矢印キーでカードへ移動し、P・D・C・Nのどれかを押して、{enter}で確定します。</translation>
    </message>
    <message>
      <source>Fireworks plays Hanabi, the cooperative card game by Antoine Bauza. It is not made or endorsed by the game’s author or publishers. It is built with Qt, under the LGPL.</source>
      <translation>Fireworksは、Antoine Bauza作の協力型カードゲーム「花火（Hanabi）」を遊ぶアプリです。ゲームの作者や出版社が制作・公認したものではありません。LGPLのもとでQtを使用しています。</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>ダウンロード</translation>
    </message>
    <message>
      <source>Fireworks {version}</source>
      <translation>Fireworks {version}</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>絞り込み</translation>
    </message>
    <message>
      <source>Best scores</source>
      <translation>最高記録</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>ファイルを開く…</translation>
    </message>
    <message>
      <source>No game to show.</source>
      <translation>表示できるゲームはありません。</translation>
    </message>
    <message>
      <source>Every mode</source>
      <translation>全モード</translation>
    </message>
    <message>
      <source>Any table</source>
      <translation>全テーブル</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>モード</translation>
    </message>
    <message>
      <source>A player’s name</source>
      <translation>プレイヤー名</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>書き出す…</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>見る</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Play with bots</source>
      <translation>ボットと遊ぶ</translation>
    </message>
    <message>
      <source>Your sky is still empty</source>
      <translation>空はまだまっさらです</translation>
    </message>
    <message>
      <source>Each game that you play lights a sky here.</source>
      <translation>遊んだゲームの花火がここに並びます。</translation>
    </message>
    <message>
      <source>Delete this game?</source>
      <translation>このゲームを削除しますか？</translation>
    </message>
    <message>
      <source>Delete {count} games?</source>
      <translation>{count}件のゲームを削除しますか？</translation>
    </message>
    <message>
      <source>This can’t be undone.</source>
      <translation>元には戻せません。</translation>
    </message>
    <message>
      <source>First time?</source>
      <translation>初めてですか？</translation>
    </message>
    <message>
      <source>One computer</source>
      <translation>1台のコンピューターで</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>今すぐ開始</translation>
    </message>
    <message>
      <source>Online</source>
      <translation>オンライン</translation>
    </message>
    <message>
      <source>Code or link</source>
      <translation>コードかリンク</translation>
    </message>
    <message>
      <source>Hanabi: see every hand but your own</source>
      <translation>Hanabi：見えないのは自分の手札だけ</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Each set of conventions builds on the one before it.</source>
      <translation>定石の各セットは、前のセットが土台です。</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>You have finished this lesson.</source>
      <translation>このレッスンは修了しました。</translation>
    </message>
    <message>
      <source>Learn wildcards</source>
      <translation>ワイルドを学ぶ</translation>
    </message>
    <message>
      <source>Hint, play and discard</source>
      <translation>ヒント・出す・捨てる</translation>
    </message>
    <message>
      <source>Cards of every colour</source>
      <translation>どの色でもあるカード</translation>
    </message>
    <message>
      <source>Which card to discard</source>
      <translation>どれを捨てるか</translation>
    </message>
    <message>
      <source>A hint says “play it”</source>
      <translation>「出して」のヒント</translation>
    </message>
    <message>
      <source>Which card a hint means</source>
      <translation>どのカードのことか</translation>
    </message>
    <message>
      <source>Hint only useful cards</source>
      <translation>必要なカードだけに</translation>
    </message>
    <message>
      <source>A hint says “keep it”</source>
      <translation>「残して」のヒント</translation>
    </message>
    <message>
      <source>Your hinted card comes first</source>
      <translation>ヒント済みを先に出す</translation>
    </message>
    <message>
      <source>Play a card with no hint</source>
      <translation>ヒントなしで出す</translation>
    </message>
    <message>
      <source>Wait for a later player</source>
      <translation>後の人を待つ</translation>
    </message>
    <message>
      <source>A finesse that fibs</source>
      <translation>うそのフィネス</translation>
    </message>
    <message>
      <source>One hint, several plays</source>
      <translation>1つのヒントで何枚も</translation>
    </message>
    <message>
      <source>A discard says “careful”</source>
      <translation>捨てて「注意」を伝える</translation>
    </message>
    <message>
      <source>A useless hint says “play”</source>
      <translation>無駄なヒントで「出して」</translation>
    </message>
    <message>
      <source>A discard points at a card</source>
      <translation>捨てて位置を伝える</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>夜</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>昼</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>ハイコントラスト</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>システムに合わせる</translation>
    </message>
    <message>
      <source>Languages other than English are machine translations.</source>
      <translation>英語以外は機械翻訳です。</translation>
    </message>
    <message>
      <source>LOOK AND SOUND</source>
      <translation>表示とサウンド</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>文字を大きく</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>動きを減らす</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>音を鳴らす</translation>
    </message>
    <message>
      <source>WITH FRIENDS</source>
      <translation>友だちと</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>初心者</translation>
    </message>
    <message>
      <source>Plain cards, and a warning before a sure mistake</source>
      <translation>カードはシンプルに、確実なミスの前には警告</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>上級者</translation>
    </message>
    <message>
      <source>Odds and marks on the cards, and no warnings</source>
      <translation>カードに確率と印を表示、警告なし</translation>
    </message>
    <message>
      <source>Warn before a sure bomb or a lost last copy</source>
      <translation>確実な爆発や最後の1枚を失う前に警告</translation>
    </message>
    <message>
      <source>Count cards for me, with odds</source>
      <translation>カードを数えて確率を表示</translation>
    </message>
    <message>
      <source>Mark last copies and dead cards; show pace</source>
      <translation>最後の1枚・不要なカード・余裕を表示</translation>
    </message>
    <message>
      <source>Mark each player’s next discard</source>
      <translation>各自が次に捨てるカードに印を付ける</translation>
    </message>
    <message>
      <source>Slowly</source>
      <translation>ゆっくり</translation>
    </message>
    <message>
      <source>Steadily</source>
      <translation>ふつう</translation>
    </message>
    <message>
      <source>Quickly</source>
      <translation>速い</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>すぐに</translation>
    </message>
    <message>
      <source>Bots move</source>
      <translation>ボットの速さ</translation>
    </message>
    <message>
      <source>A left click plays a card or hints its colour. A right click discards it or hints its number.</source>
      <translation>左クリックでカードを出すか色のヒント、右クリックで捨てるか数字のヒントを出します。</translation>
    </message>
    <message>
      <source>AT THE TABLE</source>
      <translation>テーブル</translation>
    </message>
    <message>
      <source>Single aids</source>
      <translation>補助を個別に設定</translation>
    </message>
    <message>
      <source>One click makes a move</source>
      <translation>1クリックで手を決める</translation>
    </message>
    <message>
      <source>The public relays</source>
      <translation>公開リレー</translation>
    </message>
    <message>
      <source>Use the public relays when I host friends anywhere</source>
      <translation>離れた友達をホストするとき公開リレーを使う</translation>
    </message>
    <message>
      <source>To use your own, list their addresses.</source>
      <translation>自分のリレーを使うには、そのアドレスを並べて入力します。</translation>
    </message>
    <message>
      <source>Relays: how distant friends reach you</source>
      <translation>リレー: 遠くの友だちとの接続</translation>
    </message>
    <message>
      <source>No score counts yet</source>
      <translation>記録対象のスコアはまだありません</translation>
    </message>
    <message>
      <source>Latest scores: {scores}</source>
      <translation>最近の得点：{scores}</translation>
    </message>
    <message>
      <source>Where your points go</source>
      <translation>失点の内訳</translation>
    </message>
    <message>
      <source>Your teammates’ slips</source>
      <translation>仲間のミス</translation>
    </message>
    <message>
      <source>Bad luck: nobody could know</source>
      <translation>不運（予見できず）</translation>
    </message>
    <message>
      <source>{count} point</source>
      <translation>{count}点</translation>
    </message>
    <message>
      <source>{count} points</source>
      <translation>{count}点</translation>
    </message>
    <message>
      <source>Your missed chances</source>
      <translation>逃したチャンス</translation>
    </message>
    <message>
      <source>Another try</source>
      <translation>再挑戦</translation>
    </message>
    <message>
      <source>Solve a puzzle</source>
      <translation>問題を解く</translation>
    </message>
    <message>
      <source>Looking through your games…</source>
      <translation>これまでのゲームを調べています…</translation>
    </message>
    <message>
      <source>A chance that you miss in a game becomes a puzzle here.</source>
      <translation>ゲームで逃したチャンスが、ここで問題になります。</translation>
    </message>
    <message>
      <source>A puzzle that you get wrong comes back another day.</source>
      <translation>間違えた問題は、後日また出題されます。</translation>
    </message>
    <message>
      <source>Grade {grade}</source>
      <translation>レベル{grade}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>再開</translation>
    </message>
    <message>
      <source>Delete this unfinished game</source>
      <translation>この中断中のゲームを削除</translation>
    </message>
    <message>
      <source>{count} more…</source>
      <translation>ほか{count}件…</translation>
    </message>
    <message>
      <source>Delete this unfinished game?</source>
      <translation>この中断中のゲームを削除しますか？</translation>
    </message>
    <message>
      <source>It can never be continued.</source>
      <translation>二度と再開できなくなります。</translation>
    </message>
    <message>
      <source>That gives you no second first try.</source>
      <translation>削除しても最初の挑戦はやり直せません。</translation>
    </message>
    <message>
      <source>Stop waiting for this table?</source>
      <translation>このテーブルを待つのをやめますか？</translation>
    </message>
    <message>
      <source>Can’t delete that game</source>
      <translation>そのゲームを削除できません</translation>
    </message>
    <message>
      <source>Unfinished games</source>
      <translation>途中のゲーム</translation>
    </message>
    <message>
      <source>Where are your friends?</source>
      <translation>友達はどこにいますか？</translation>
    </message>
    <message>
      <source>Anywhere</source>
      <translation>どこでも</translation>
    </message>
    <message>
      <source>Over the internet</source>
      <translation>インターネット経由</translation>
    </message>
    <message>
      <source>On this network</source>
      <translation>このネットワーク内</translation>
    </message>
    <message>
      <source>The same Wi-Fi</source>
      <translation>同じWi-Fi</translation>
    </message>
    <message>
      <source>Use the public relays?</source>
      <translation>公開リレーを使いますか？</translation>
    </message>
    <message>
      <source>Don’t use them</source>
      <translation>使わない</translation>
    </message>
    <message>
      <source>Use the relays</source>
      <translation>リレーを使う</translation>
    </message>
    <message>
      <source>Join through the public relays?</source>
      <translation>公開リレー経由で参加しますか？</translation>
    </message>
    <message>
      <source>{name}’s terms</source>
      <translation>{name}の規約</translation>
    </message>
    <message>
      <source>Discarded</source>
      <translation>捨て札</translation>
    </message>
    <message>
      <source>Still in the hands or the deck</source>
      <translation>手札か山札に残っているカード</translation>
    </message>
    <message>
      <source>A bright card has one copy left. A struck one has none, so its stack stops there.</source>
      <translation>明るいカードは残り1枚です。斜線のカードは残っておらず、その列はそこで止まります。</translation>
    </message>
    <message>
      <source>Bombs</source>
      <translation>爆弾</translation>
    </message>
    <message>
      <source>A hint costs one, and a discard earns one back.</source>
      <translation>ヒントで1個使い、捨てると1個戻ります。</translation>
    </message>
    <message>
      <source>A card that doesn’t fit explodes one. The third ends the game.</source>
      <translation>出せないカードを出すと1個爆発します。3個目でゲーム終了です。</translation>
    </message>
    <message>
      <source>Once it is empty, everyone has one more turn.</source>
      <translation>なくなると、全員があと1回ずつ行動します。</translation>
    </message>
    <message>
      <source>Hints: {count}</source>
      <translation>ヒント: {count}</translation>
    </message>
    <message>
      <source>The coach is speaking of this card.</source>
      <translation>コーチが話しているのはこのカードです。</translation>
    </message>
    <message>
      <source>Right-click to write a note.</source>
      <translation>右クリックでメモを書けます。</translation>
    </message>
    <message>
      <source>Marked: {mark}.</source>
      <translation>印：{mark}。</translation>
    </message>
    <message>
      <source>! It is the last copy: if it is lost, its stack can’t be finished.</source>
      <translation>! 最後の1枚です。失うと、その列は完成できません。</translation>
    </message>
    <message>
      <source>× It can never be played.</source>
      <translation>× もう出せないカードです。</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>メモ：{text}</translation>
    </message>
    <message>
      <source>{name}’s note: {text}</source>
      <translation>{name}のメモ：{text}</translation>
    </message>
    <message>
      <source>finessed</source>
      <translation>フィネス</translation>
    </message>
    <message>
      <source>chop moved</source>
      <translation>チョップ移動</translation>
    </message>
    <message>
      <source>known trash</source>
      <translation>不要と確定</translation>
    </message>
    <message>
      <source>More for this card</source>
      <translation>このカードのその他の操作</translation>
    </message>
    <message>
      <source>{enter} makes the move.</source>
      <translation>{enter}で実行します。</translation>
    </message>
    <message>
      <source>{topic}: {preview}</source>
      <translation>{topic}：{preview}</translation>
    </message>
    <message>
      <source>Tell {name}:</source>
      <translation>{name}に伝える：</translation>
    </message>
    <message>
      <source>Explain the hint</source>
      <translation>ヒントを解説</translation>
    </message>
    <message>
      <source>Show what each player believed</source>
      <translation>各プレイヤーの考えを表示</translation>
    </message>
    <message>
      <source>Go to the first disagreement</source>
      <translation>最初の食い違いへ移動</translation>
    </message>
    <message>
      <source>Explain the discard</source>
      <translation>捨て札を解説</translation>
    </message>
    <message>
      <source>Explain this move</source>
      <translation>この手を解説</translation>
    </message>
    <message>
      <source>You have had no hint yet.</source>
      <translation>まだヒントを受けていません。</translation>
    </message>
    <message>
      <source>Each card now says what its holder took it for.</source>
      <translation>各カードに、持ち主が何だと考えていたかを表示します。</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed}</source>
      <translation>{turn}手目：{deed}</translation>
    </message>
    <message>
      <source>It’s me: show the table</source>
      <translation>本人です：テーブルを表示</translation>
    </message>
    <message>
      <source>Pass the computer to</source>
      <translation>パソコンを渡す相手</translation>
    </message>
    <message>
      <source>Everyone else: look away now.</source>
      <translation>ほかの人は画面を見ないでください。</translation>
    </message>
    <message>
      <source>SINCE YOUR LAST TURN</source>
      <translation>前回の手番から</translation>
    </message>
    <message>
      <source>SO FAR</source>
      <translation>これまで</translation>
    </message>
    <message>
      <source>The cards are dealt.</source>
      <translation>カードが配られました。</translation>
    </message>
    <message>
      <source>Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask.</source>
      <translation>読み上げは周りに聞こえるので、ヘッドホンを使ってください。手札は指示するまで読み上げません。</translation>
    </message>
    <message>
      <source>First try: {outcome}</source>
      <translation>最初の挑戦：{outcome}</translation>
    </message>
    <message>
      <source>Drop here to play</source>
      <translation>ここに置いて出す</translation>
    </message>
    <message>
      <source>Drop here to discard</source>
      <translation>ここに置いて捨てる</translation>
    </message>
    <message>
      <source>Discard this card?</source>
      <translation>このカードを捨てますか？</translation>
    </message>
    <message>
      <source>Discard?</source>
      <translation>捨てる？</translation>
    </message>
    <message>
      <source>of {most}</source>
      <translation>／{most}点</translation>
    </message>
    <message>
      <source>See where points were lost</source>
      <translation>失点した場面を見る</translation>
    </message>
    <message>
      <source>Review {count} missed chance</source>
      <translation>逃したチャンス{count}件を見る</translation>
    </message>
    <message>
      <source>Review {count} missed chances</source>
      <translation>逃したチャンス{count}件を見る</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>スキップ</translation>
    </message>
    <message>
      <source>Share a picture…</source>
      <translation>画像を共有…</translation>
    </message>
    <message>
      <source>Play on from here…</source>
      <translation>ここから続ける…</translation>
    </message>
    <message>
      <source>Play this deal again…</source>
      <translation>この配札でもう一度…</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <translation>配札コードをコピー</translation>
    </message>
    <message>
      <source>Copy as hanab.live link</source>
      <translation>hanab.liveのリンクとしてコピー</translation>
    </message>
    <message>
      <source>Export for hanab.live…</source>
      <translation>hanab.live用に書き出す…</translation>
    </message>
    <message>
      <source>Copy or export</source>
      <translation>コピーと書き出し</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>リプレイ</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>共有</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>その他…</translation>
    </message>
    <message>
      <source>Export the game instead, and send the file.</source>
      <translation>代わりにゲームを書き出して、ファイルを送ってください。</translation>
    </message>
    <message>
      <source>On its day, your friends find it on Home.</source>
      <translation>当日なら、友達もホームから遊べます。</translation>
    </message>
    <message>
      <source>This deal has no code</source>
      <translation>この配札にはコードがありません</translation>
    </message>
    <message>
      <source>Copied. A friend who types it as the seed of a game for {count} gets the same cards.</source>
      <translation>コピーしました。{count}人用ゲームのシードに入力すると、同じカードになります。</translation>
    </message>
    <message>
      <source>oldest</source>
      <translation>最古</translation>
    </message>
    <message>
      <source>next</source>
      <translation>次</translation>
    </message>
    <message>
      <source>as they see it</source>
      <translation>本人の視点</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>得点 {score}</translation>
    </message>
    <message>
      <source>of {most} · turn {turn}</source>
      <translation>{most}点中 · {turn}手目</translation>
    </message>
    <message>
      <source>of {most} · after turn {turn}</source>
      <translation>{most}点中 · {turn}手目の後</translation>
    </message>
    <message>
      <source>of {most} · the deal</source>
      <translation>{most}点中 · 開始時</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>未接続</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>一時停止中</translation>
    </message>
    <message>
      <source>What comes of it</source>
      <translation>その後の展開</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>ゲーム終了</translation>
    </message>
    <message>
      <source>Looking back</source>
      <translation>振り返り中</translation>
    </message>
    <message>
      <source>The bots play this deal</source>
      <translation>ボットがこの配札をプレイ</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>もしも…</translation>
    </message>
    <message>
      <source>What if? {name} to move</source>
      <translation>もしも：{name}の番</translation>
    </message>
    <message>
      <source>Review: {score} of a possible {best}</source>
      <translation>分析：最高{best}点のうち{score}点</translation>
    </message>
    <message>
      <source>Write a note on the card…</source>
      <translation>カードにメモを書く…</translation>
    </message>
    <message>
      <source>See the hand as its holder does</source>
      <translation>手札を持ち主の視点で見る</translation>
    </message>
    <message>
      <source>Choose to play the card</source>
      <translation>「カードを出す」を選ぶ</translation>
    </message>
    <message>
      <source>Choose to discard the card</source>
      <translation>「カードを捨てる」を選ぶ</translation>
    </message>
    <message>
      <source>Choose to hint its colour</source>
      <translation>色のヒントを選ぶ</translation>
    </message>
    <message>
      <source>Choose to hint its number</source>
      <translation>数字のヒントを選ぶ</translation>
    </message>
    <message>
      <source>Read out my hand</source>
      <translation>自分の手札を読み上げ</translation>
    </message>
    <message>
      <source>Read out the next teammate’s hand</source>
      <translation>次の仲間の手札を読み上げ</translation>
    </message>
    <message>
      <source>Read out the stacks</source>
      <translation>列を読み上げ</translation>
    </message>
    <message>
      <source>Read out the tokens and the deck</source>
      <translation>トークンと山札を読み上げ</translation>
    </message>
    <message>
      <source>Read out the discards</source>
      <translation>捨て札を読み上げ</translation>
    </message>
    <message>
      <source>Read out the last round</source>
      <translation>直前の1巡を読み上げ</translation>
    </message>
    <message>
      <source>Suggest a move</source>
      <translation>手を提案</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>直前の手を戻す</translation>
    </message>
    <message>
      <source>Go to my cards</source>
      <translation>自分のカードへ移動</translation>
    </message>
    <message>
      <source>Go to my card {place}</source>
      <translation>自分のカード{place}へ</translation>
    </message>
    <message>
      <source>Typing makes no move. Press an arrow key, Tab or Esc first.</source>
      <translation>文字入力では手は進みません。先に矢印キー、Tab、Escのどれかを押してください。</translation>
    </message>
    <message>
      <source>Press {enter} for “{button}”.</source>
      <translation>{enter}で「{button}」を実行します。</translation>
    </message>
    <message>
      <source>The hands are covered.</source>
      <translation>手札は隠れています。</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>テーブルに戻る</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>スキップ</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>最初から</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>次のレッスン</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>次へ</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>ステップ{number}（全{count}）</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>ログ</translation>
    </message>
    <message>
      <source>Hints only</source>
      <translation>ヒントのみ</translation>
    </message>
    <message>
      <source>That was the last copy.</source>
      <translation>最後の1枚でした。</translation>
    </message>
    <message>
      <source>Since your last turn</source>
      <translation>前回の番から</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>メニュー</translation>
    </message>
    <message>
      <source>Your note on this card</source>
      <translation>このカードのメモ</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>メモ</translation>
    </message>
    <message>
      <source>Write anything, such as “keep”</source>
      <translation>「残す」など自由に</translation>
    </message>
    <message>
      <source>Only you see it until the game is over.</source>
      <translation>ゲーム終了まではあなたにだけ見えます。</translation>
    </message>
    <message>
      <source>Or cross out what you think it isn’t:</source>
      <translation>違うと思うものを消すこともできます:</translation>
    </message>
    <message>
      <source>Type “r2” to guess red 2, or “r1, b2” for red 1 or blue 2.</source>
      <translation>「r2」は赤の2、「r1, b2」は赤の1か青の2という予想になります。</translation>
    </message>
    <message>
      <source>For experts</source>
      <translation>上級者向け</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Cross out {topic}</source>
      <translation>{topic}を除外</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>待った</translation>
    </message>
    <message>
      <source>A game in which you make a suggested move sets no best.</source>
      <translation>提案された手を使ったゲームは、ベストスコアの対象になりません。</translation>
    </message>
    <message>
      <source>The hands are covered. The stacks, tokens and discards are for everyone to see.</source>
      <translation>手札は隠れています。列、トークン、捨て札は全員が見られます。</translation>
    </message>
    <message>
      <source>Sending your move…</source>
      <translation>手を送信中…</translation>
    </message>
    <message>
      <source>Waiting for {name}, who is away.</source>
      <translation>離席中の{name}を待っています。</translation>
    </message>
    <message>
      <source>Waiting for {name}.</source>
      <translation>{name}を待っています。</translation>
    </message>
    <message>
      <source>Pick one of your cards to play or discard. No hint token is left.</source>
      <translation>出すか捨てるカードを選んでください。ヒントトークンはありません。</translation>
    </message>
    <message>
      <source>Pick a teammate’s card to give a hint, or one of your own to play or discard.</source>
      <translation>仲間のカードを選んでヒント、または自分のカードを選んで出す・捨てる。</translation>
    </message>
    <message>
      <source>max</source>
      <translation>最高</translation>
    </message>
    <message>
      <source>The highest score that the discards and the turns that are left allow.</source>
      <translation>捨て札と残りのターンから可能な最高得点です。</translation>
    </message>
    <message>
      <source>pace</source>
      <translation>余裕</translation>
    </message>
    <message>
      <source>How many more discards cost no point. Below 0, that many points are gone.</source>
      <translation>点を失わずにあと何枚捨てられるかです。0未満なら、その分の点がすでに失われています。</translation>
    </message>
    <message>
      <source>efficiency</source>
      <translation>効率</translation>
    </message>
    <message>
      <source>Efficiency is the cards played or hinted, less those that everyone knows to be useless, for each hint, bomb and token wasted at 8.</source>
      <translation>効率は、プレイ済みまたはヒント済みのカード（全員が不要と知っているものを除く）の枚数を、ヒント、爆弾、8個のときに無駄になったトークンの合計で割った値です。</translation>
    </message>
    <message>
      <source>needed</source>
      <translation>必要</translation>
    </message>
    <message>
      <source>Needed is how many new cards each hint must get from now on, for the highest score.</source>
      <translation>必要効率は、最高得点のために今後のヒント1回あたりで新たに得るべきカードの枚数です。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>もう一度</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>答えを見る</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>次の問題</translation>
    </message>
    <message>
      <source>Your progress can’t be saved, so it lasts only until you quit.</source>
      <translation>進み具合を保存できないため、終了すると失われます。</translation>
    </message>
    <message>
      <source>All puzzles</source>
      <translation>問題の一覧</translation>
    </message>
    <message>
      <source>Let’s see…</source>
      <translation>さて…</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>あなたの番です</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>おしい</translation>
    </message>
    <message>
      <source>Have another look</source>
      <translation>もう一度考えよう</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>正解</translation>
    </message>
    <message>
      <source>That’s it</source>
      <translation>その通り</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>正解！</translation>
    </message>
    <message>
      <source>From your game</source>
      <translation>自分のゲームから</translation>
    </message>
    <message>
      <source>This game is unfinished, so it is shown only as far as you saw it, without your cards.</source>
      <translation>このゲームは未完了のため、あなたが見たところまでを、あなたの手札を伏せて表示します。</translation>
    </message>
    <message>
      <source>All hands open</source>
      <translation>全手札を公開</translation>
    </message>
    <message>
      <source>As {name} saw it</source>
      <translation>{name}の視点</translation>
    </message>
    <message>
      <source>Whose view</source>
      <translation>視点</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <translation>分析に戻る</translation>
    </message>
    <message>
      <source>Try a line</source>
      <translation>別の手を試す</translation>
    </message>
    <message>
      <source>What if someone had moved differently? Make other moves from this turn on.</source>
      <translation>もし別の手を選んでいたら？この手番から別の手を試せます。</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>ゲームに戻る</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>The small cards are what the holder had in mind. Orange means wrong.</source>
      <translation>小さなカードは持ち主の予想です。オレンジは間違いを示します。</translation>
    </message>
    <message>
      <source>Pick a card to move for {name}.</source>
      <translation>カードを選んで{name}の手を指します。</translation>
    </message>
    <message>
      <source>The best score, turn by turn</source>
      <translation>手番ごとの最高点</translation>
    </message>
    <message>
      <source>Still in reach: {score}</source>
      <translation>まだ狙える点：{score}</translation>
    </message>
    <message>
      <source>Page Up and Page Down go to the turns that mattered.</source>
      <translation>Page UpとPage Downで重要な手番に移動します。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>やり直す</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>前の手番</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>次の手番</translation>
    </message>
    <message>
      <source>Autoplay</source>
      <translation>自動再生</translation>
    </message>
    <message>
      <source>The bots score {score}</source>
      <translation>ボットは{score}点</translation>
    </message>
    <message>
      <source>The same deal</source>
      <translation>同じ配札</translation>
    </message>
    <message>
      <source>Like you, they can’t see their own cards.</source>
      <translation>ボットも自分のカードは見えません。</translation>
    </message>
    <message>
      <source>You can still step through the game, and try a line.</source>
      <translation>ゲームをたどったり、別の手を試したりはできます。</translation>
    </message>
    <message>
      <source>The review could not be worked out.</source>
      <translation>分析を計算できませんでした。</translation>
    </message>
    <message>
      <source>Looking for the turns that mattered…</source>
      <translation>重要な手番を探しています…</translation>
    </message>
    <message>
      <source>Working out what this deal allowed…</source>
      <translation>この配札の最高点を計算中…</translation>
    </message>
    <message>
      <source>Nobody’s fault · turn {turn}</source>
      <translation>誰のせいでもない・{turn}手目</translation>
    </message>
    <message>
      <source>Try that turn again</source>
      <translation>この手番をやり直す</translation>
    </message>
    <message>
      <source>After turn {turn}</source>
      <translation>{turn}手目のあと</translation>
    </message>
    <message>
      <source>That is with every card in sight.</source>
      <translation>すべてのカードが見えている場合の点数です。</translation>
    </message>
    <message>
      <source>Find a better move for {name}</source>
      <translation>{name}のより良い手を探そう</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>より良い手を探そう</translation>
    </message>
    <message>
      <source>Seeing what comes of it…</source>
      <translation>展開を確かめています…</translation>
    </message>
    <message>
      <source>Safe, but slow</source>
      <translation>安全ですが、遠回りです</translation>
    </message>
    <message>
      <source>A better move</source>
      <translation>より良い手</translation>
    </message>
    <message>
      <source>Yes, that works!</source>
      <translation>正解！その手で大丈夫</translation>
    </message>
    <message>
      <source>Play on with the bots</source>
      <translation>ボットと続ける</translation>
    </message>
    <message>
      <source>Playing on</source>
      <translation>続きをプレイ</translation>
    </message>
    <message>
      <source>The real game scored {score}.</source>
      <translation>実際のゲームは{score}点でした。</translation>
    </message>
    <message>
      <source>This time you score {score}</source>
      <translation>今回は{score}点</translation>
    </message>
    <message>
      <source>Let the bots finish</source>
      <translation>残りはボットに任せる</translation>
    </message>
    <message>
      <source>Bots have the other seats.</source>
      <translation>ほかの席はボットが担当します。</translation>
    </message>
    <message>
      <source>Can you do better?</source>
      <translation>もっと取れるかな？</translation>
    </message>
    <message>
      <source>This line scores {score}</source>
      <translation>この手順は{score}点</translation>
    </message>
    <message>
      <source>What if {name} had moved differently? Pick a card. The real game stays as it was.</source>
      <translation>もし{name}が別の手を選んでいたら？カードを選んでください。実際のゲームは変わりません。</translation>
    </message>
    <message>
      <source>{count} more point was within reach</source>
      <translation>あと{count}点取れました</translation>
    </message>
    <message>
      <source>{count} more points were within reach</source>
      <translation>あと{count}点取れました</translation>
    </message>
    <message>
      <source>Well played: only luck cost you points</source>
      <translation>お見事：失点は不運だけでした</translation>
    </message>
    <message>
      <source>No point had been lost when the game was given up</source>
      <translation>あきらめた時点では失点はありませんでした</translation>
    </message>
    <message>
      <source>No turn is proved to have cost a point.</source>
      <translation>点を失ったと証明できる手番はありません。</translation>
    </message>
    <message>
      <source>Summing up</source>
      <translation>まとめ</translation>
    </message>
    <message>
      <source>{number} of {count} chance · turn {turn}</source>
      <translation>チャンス {number}/{count}・{turn}手目</translation>
    </message>
    <message>
      <source>{number} of {count} chances · turn {turn}</source>
      <translation>チャンス {number}/{count}・{turn}手目</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>より良い手を見る</translation>
    </message>
    <message>
      <source>Next chance</source>
      <translation>次のチャンス</translation>
    </message>
    <message>
      <source>Sum up</source>
      <translation>まとめへ</translation>
    </message>
    <message>
      <source>Bots answer</source>
      <translation>ボットが応じる</translation>
    </message>
    <message>
      <source>After each of your moves, bots move for the other seats.</source>
      <translation>あなたが指すたびに、ほかの席はボットが指します。</translation>
    </message>
    <message>
      <source>Watch the bots play this deal</source>
      <translation>ボットがこの配札をプレイするのを見る</translation>
    </message>
    <message>
      <source>Cover (Esc)</source>
      <translation>隠す (Esc)</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>ヘルプ</translation>
    </message>
    <message>
      <source>LOG</source>
      <translation>ログ</translation>
    </message>
    <message>
      <source>The game ends here, with the score as it stands. The replay then shows every hand.</source>
      <translation>現在の得点でゲームを終えます。その後、リプレイですべての手札を見られます。</translation>
    </message>
    <message>
      <source>Give up this game?</source>
      <translation>投了しますか？</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>投了</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>振り返り</translation>
    </message>
    <message>
      <source>This game</source>
      <translation>このゲーム</translation>
    </message>
    <message>
      <source>Cards by keyboard</source>
      <translation>キーボードでカード操作</translation>
    </message>
    <message>
      <source>Read out</source>
      <translation>読み上げ</translation>
    </message>
    <message>
      <source>Give up…</source>
      <translation>投了…</translation>
    </message>
    <message>
      <source>Cover the table</source>
      <translation>テーブルを隠す</translation>
    </message>
    <message>
      <source>Put the card down</source>
      <translation>カードの選択をやめる</translation>
    </message>
    <message>
      <source>Take back your move?</source>
      <translation>自分の手を戻しますか？</translation>
    </message>
    <message>
      <source>Take back {name}’s move?</source>
      <translation>{name}の手を取り消しますか？</translation>
    </message>
    <message>
      <source>The other players must agree.</source>
      <translation>ほかのプレイヤーの同意が必要です。</translation>
    </message>
    <message>
      <source>Share this sky</source>
      <translation>この空を共有</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>画像をコピー</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Not a first try</source>
      <translation>初回の挑戦ではありません</translation>
    </message>
    <message>
      <source>Deal code: {code}</source>
      <translation>配札コード：{code}</translation>
    </message>
    <message>
      <source>Where it slipped away</source>
      <translation>点を逃した場面</translation>
    </message>
    <message>
      <source>It cost {count} point.</source>
      <translation>{count}点を失いました。</translation>
    </message>
    <message>
      <source>It cost {count} points.</source>
      <translation>{count}点を失いました。</translation>
    </message>
    <message>
      <source>It cost a bomb.</source>
      <translation>爆弾が1個爆発しました。</translation>
    </message>
    <message>
      <source>bomb</source>
      <translation>爆弾</translation>
    </message>
    <message>
      <source>luck</source>
      <translation>不運</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>手番</translation>
    </message>
    <message>
      <source>Export a finished game to keep it.</source>
      <translation>終了したゲームは、書き出せば残せます。</translation>
    </message>
    <message>
      <source>It could not be saved, so the latest moves will be lost.</source>
      <translation>保存できなかったため、直近の手は失われます。</translation>
    </message>
    <message>
      <source>You may not be able to come back to this table.</source>
      <translation>このテーブルに戻れなくなるかもしれません。</translation>
    </message>
    <message>
      <source>Not everything is saved</source>
      <translation>保存できていないものがあります</translation>
    </message>
    <message>
      <source>Go on without saving</source>
      <translation>保存せずに続ける</translation>
    </message>
    <message>
      <source>Go to a message’s buttons</source>
      <translation>お知らせのボタンへ移動</translation>
    </message>
    <message>
      <source>{keys} goes to the answers.</source>
      <translation>{keys}で回答ボタンへ移動します。</translation>
    </message>
  </context>
</TS>
