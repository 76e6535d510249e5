<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>Fireworks</name>
    <message>
      <source>By its hints and the cards in sight, this card can’t fit. A bomb will explode.</source>
      <translation>D’après ses indices et les cartes visibles, cette carte ne peut pas convenir. Une bombe va exploser.</translation>
    </message>
    <message>
      <source>By its hints and the cards in sight, this is a last copy. Its stack could never be finished.</source>
      <translation>D’après ses indices et les cartes visibles, c’est un dernier exemplaire. Sa pile ne pourrait jamais être finie.</translation>
    </message>
    <message>
      <source>Games can be saved and read.</source>
      <translation>Les parties peuvent être enregistrées et relues.</translation>
    </message>
    <message>
      <source>A sound was played. If you heard nothing, check the volume.</source>
      <translation>Un son a été joué. Si tu n’as rien entendu, vérifie le volume.</translation>
    </message>
    <message>
      <source>No sound could be played. The game works without.</source>
      <translation>Aucun son n’a pu être joué. Le jeu fonctionne sans.</translation>
    </message>
    <message>
      <source>Fireworks can’t open a table here ({cause}).</source>
      <translation>Fireworks ne peut pas ouvrir de table ici ({cause}).</translation>
    </message>
    <message>
      <source>It needs an open table.</source>
      <translation>Il faut pour cela une table ouverte.</translation>
    </message>
    <message>
      <source>A table opened on port {port}, and this computer joined it. Only a friend can try your firewall.</source>
      <translation>Une table s’est ouverte sur le port {port}, et cet ordinateur l’a rejointe. Seule une autre personne peut tester ton pare-feu.</translation>
    </message>
    <message>
      <source>A table could be announced on this network, and found.</source>
      <translation>Une table a pu être annoncée et trouvée sur ce réseau.</translation>
    </message>
    <message>
      <source>Tables on this network can’t be listed. Use an invite.</source>
      <translation>Impossible de lister les tables de ce réseau. Utilise une invitation.</translation>
    </message>
    <message>
      <source>Your router opened a port when it was asked.</source>
      <translation>Ton routeur a ouvert un port sur demande.</translation>
    </message>
    <message>
      <source>Friends outside will need a relay.</source>
      <translation>Les amis de l’extérieur auront besoin d’un relais.</translation>
    </message>
    <message>
      <source>This system can check a relay’s certificate.</source>
      <translation>Ce système peut vérifier le certificat d’un relais.</translation>
    </message>
    <message>
      <source>This system’s certificate check can’t be used, so a wss:// relay can’t be reached.</source>
      <translation>La vérification des certificats de ce système est inutilisable, donc un relais wss:// est injoignable.</translation>
    </message>
    <message>
      <source>You are asked about relays when you first host for friends anywhere.</source>
      <translation>La question des relais est posée la première fois que tu héberges pour des amis où qu’ils soient.</translation>
    </message>
    <message>
      <source>The host has made a new invite, which only they can pass on.</source>
      <translation>L’hôte a créé une nouvelle invitation, que personne d’autre ne peut transmettre.</translation>
    </message>
    <message>
      <source>The host’s computer has stopped saving, but you can play on.</source>
      <translation>L’ordinateur de l’hôte n’enregistre plus, mais tu peux continuer.</translation>
    </message>
    <message>
      <source>d MMMM</source>
      <translation>d MMMM</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>today</source>
      <translation>aujourd’hui</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>hier</translation>
    </message>
    <message>
      <source>Your guests will be sent away.</source>
      <translation>Tes invités devront partir.</translation>
    </message>
    <message>
      <source>You are at {address}.</source>
      <translation>Ton adresse : {address}.</translation>
    </message>
    <message>
      <source>The code works only for friends who have your relay in their Preferences.</source>
      <translation>Le code ne marche que pour les amis qui ont ton relais dans leurs Préférences.</translation>
    </message>
    <message>
      <source>Port {port} was in use.</source>
      <translation>Le port {port} était occupé.</translation>
    </message>
    <message>
      <source>Through a relay: {names}.</source>
      <translation>Par un relais : {names}.</translation>
    </message>
    <message>
      <source>The table was not handed over, so it is still here.</source>
      <translation>La table n’a pas été cédée : elle est toujours ici.</translation>
    </message>
    <message>
      <source>The new host’s computer can’t be reached from here, so the table is still here.</source>
      <translation>L’ordinateur du nouvel hôte est injoignable d’ici : la table est toujours ici.</translation>
    </message>
    <message>
      <source>The hand-over could not be saved, so the table is still here.</source>
      <translation>La cession n’a pas pu être enregistrée : la table est toujours ici.</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Hôte</translation>
    </message>
    <message>
      <source>Another window has a table open under the same invite. Close that table first.</source>
      <translation>Une autre fenêtre a une table ouverte avec la même invitation. Ferme d’abord cette table.</translation>
    </message>
    <message>
      <source>On your network. The host is asked to let you in.</source>
      <translation>Sur ton réseau. L’hôte devra te faire entrer.</translation>
    </message>
    <message>
      <source>A server’s table</source>
      <translation>Table d’un serveur</translation>
    </message>
    <message>
      <source>From any network</source>
      <translation>Depuis tout réseau</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Invité</translation>
    </message>
    <message>
      <source>Works on this network only</source>
      <translation>Marche seulement sur ce réseau</translation>
    </message>
    <message>
      <source>One from your own games</source>
      <translation>Un tiré de tes parties</translation>
    </message>
    <message>
      <source>{count} from your own games</source>
      <translation>{count} tirés de tes parties</translation>
    </message>
    <message>
      <source>One to try again</source>
      <translation>Un à retenter</translation>
    </message>
    <message>
      <source>{count} to try again</source>
      <translation>{count} à retenter</translation>
    </message>
    <message>
      <source>One solved</source>
      <translation>Un résolu</translation>
    </message>
    <message>
      <source>{count} solved</source>
      <translation>{count} résolus</translation>
    </message>
    <message>
      <source>Find the right move</source>
      <translation>Trouve le bon coup</translation>
    </message>
    <message>
      <source>Whoever has the invite can join, so share it only with friends.</source>
      <translation>Quiconque a l’invitation peut venir : ne la donne qu’à des amis.</translation>
    </message>
    <message>
      <source>No move can be made without a connection.</source>
      <translation>Aucun coup n’est possible sans connexion.</translation>
    </message>
    <message>
      <source>No move can be made while the host changes.</source>
      <translation>Aucun coup n’est possible pendant le changement d’hôte.</translation>
    </message>
    <message>
      <source>The last rounds</source>
      <translation>Les derniers tours</translation>
    </message>
    <message>
      <source>Saving a card</source>
      <translation>Sauver une carte</translation>
    </message>
    <message>
      <source>A clear hint</source>
      <translation>Un indice clair</translation>
    </message>
    <message>
      <source>Getting a card played</source>
      <translation>Faire jouer une carte</translation>
    </message>
    <message>
      <source>Playing in time</source>
      <translation>Jouer à temps</translation>
    </message>
    <message>
      <source>A safe move</source>
      <translation>Un coup sûr</translation>
    </message>
    <message>
      <source>The game is nearly over. Find the move that leads to the highest score.</source>
      <translation>La partie touche à sa fin. Trouve le coup qui rapporte le plus de points.</translation>
    </message>
    <message>
      <source>A 5 earns no token here.</source>
      <translation>Ici, un 5 ne rapporte pas de jeton.</translation>
    </message>
    <message>
      <source>Get {name}’s {face} played before your next turn.</source>
      <translation>Fais jouer le {face} de {name} avant ton prochain tour.</translation>
    </message>
    <message>
      <source>You know enough to play one of your cards. Which is it?</source>
      <translation>Tu en sais assez pour jouer une de tes cartes. Laquelle ?</translation>
    </message>
    <message>
      <source>Find a safe move: one that leads to no bomb, and loses no card that is needed.</source>
      <translation>Trouve un coup sûr : sans bombe, et sans perdre de carte utile.</translation>
    </message>
    <message>
      <source>That does no harm, but it gets no card played or saved, and another move does.</source>
      <translation>Cela ne coûte rien, mais ne fait jouer ni ne sauve aucune carte, contrairement à un autre coup.</translation>
    </message>
    <message>
      <source>That is the move that was made in the game.</source>
      <translation>C’est le coup joué dans la partie.</translation>
    </message>
    <message>
      <source>It works on this deal, but not on others that look the same to you.</source>
      <translation>Cela marche sur cette donne, mais pas sur d’autres que tu ne peux pas en distinguer.</translation>
    </message>
    <message>
      <source>{name} now plays {other}, and keeps {face}.</source>
      <translation>{name} joue alors le {other} et garde le {face}.</translation>
    </message>
    <message>
      <source>{name} now discards {other}, and keeps {face}.</source>
      <translation>{name} défausse alors le {other} et garde le {face}.</translation>
    </message>
    <message>
      <source>A hint draws no card, so the game lasts longer.</source>
      <translation>Un indice ne fait pas piocher, donc la partie dure plus longtemps.</translation>
    </message>
    <message>
      <source>The team plays {cards}, for {score}.</source>
      <translation>L’équipe joue {cards}, et atteint {score}.</translation>
    </message>
    <message>
      <source>The real game went otherwise. {deed}</source>
      <translation>La vraie partie a tourné autrement. {deed}</translation>
    </message>
    <message>
      <source>Suppose you tell {name} about {topic} instead.</source>
      <translation>Suppose que tu indiques plutôt « {topic} » à {name}.</translation>
    </message>
    <message>
      <source>Suppose you make the usual discard instead.</source>
      <translation>Suppose que tu fasses plutôt la défausse habituelle.</translation>
    </message>
    <message>
      <source>Suppose you play your {face} instead.</source>
      <translation>Suppose que tu joues plutôt ton {face}.</translation>
    </message>
    <message>
      <source>Then too few turns are left to play every card.</source>
      <translation>Il reste alors trop peu de tours pour jouer toutes les cartes.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight show that this card can’t fit.</source>
      <translation>Les indices et les cartes visibles montrent que cette carte ne peut pas convenir.</translation>
    </message>
    <message>
      <source>That gives up a card that may be needed.</source>
      <translation>Cela sacrifie une carte qui peut servir.</translation>
    </message>
    <message>
      <source>That is a guess. For all that you know, it could be {face}, which doesn’t fit.</source>
      <translation>C’est un pari. À ta connaissance, ce pourrait être le {face}, qui ne convient pas.</translation>
    </message>
    <message>
      <source>Then {name} believes that {face} is {faces}, and may later misplay it or let it go.</source>
      <translation>{name} prend alors le {face} pour {faces}, et risque plus tard de le rater ou de le défausser.</translation>
    </message>
    <message>
      <source>Then the third bomb ends the game.</source>
      <translation>La troisième bombe met alors fin à la partie.</translation>
    </message>
    <message>
      <source>Then the game ends at {score}, without {cards}.</source>
      <translation>La partie finit alors à {score}, sans {cards}.</translation>
    </message>
    <message>
      <source>Then {name} tries {face}, and a bomb explodes.</source>
      <translation>{name} tente alors le {face}, et une bombe explose.</translation>
    </message>
    <message>
      <source>Then {name} discards the last {face}.</source>
      <translation>{name} défausse alors le dernier {face}.</translation>
    </message>
    <message>
      <source>Then {name} discards {face}.</source>
      <translation>{name} défausse alors le {face}.</translation>
    </message>
    <message>
      <source>Then {name} is misled about {face}, and may later misplay it.</source>
      <translation>{name} se trompe alors sur le {face}, et risque de le rater plus tard.</translation>
    </message>
    <message>
      <source>Then {name} doesn’t play {face}.</source>
      <translation>{name} ne joue alors pas le {face}.</translation>
    </message>
    <message>
      <source>That leaves a card unplayed that you could know to fit.</source>
      <translation>Tu laisses de côté une carte dont tu peux savoir qu’elle convient.</translation>
    </message>
    <message>
      <source>Steady bot</source>
      <translation>Bot sage</translation>
    </message>
    <message>
      <source>Sharp bot</source>
      <translation>Bot expert</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Sage</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Expert</translation>
    </message>
    <message>
      <source>Steady gives plain hints, and suits newcomers.</source>
      <translation>Sage donne des indices simples et convient aux débutants.</translation>
    </message>
    <message>
      <source>Sharp scores more, with subtler hints.</source>
      <translation>Expert marque plus, avec des indices plus fins.</translation>
    </message>
    <message>
      <source>a card</source>
      <translation>une carte</translation>
    </message>
    <message>
      <source>The hints and the cards in sight prove that it fits.</source>
      <translation>Les indices et les cartes visibles prouvent qu’elle est jouable.</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should fit.</source>
      <translation>Les indices la désignent comme carte à jouer, elle devrait donc convenir.</translation>
    </message>
    <message>
      <source>A hint about another card only makes sense if this one fits.</source>
      <translation>Un indice sur une autre carte n’a de sens que si celle-ci est jouable.</translation>
    </message>
    <message>
      <source>A hint about useless cards only makes sense if this one fits.</source>
      <translation>Un indice sur des cartes inutiles n’a de sens que si celle-ci est jouable.</translation>
    </message>
    <message>
      <source>A teammate’s unexpected discard pointed at this place in the hand.</source>
      <translation>Une défausse inattendue a désigné cette place dans la main.</translation>
    </message>
    <message>
      <source>It is a guess, but the team can spare a bomb.</source>
      <translation>C’est un pari, mais l’équipe peut se permettre une bombe.</translation>
    </message>
    <message>
      <source>It is meant to get {card} played.</source>
      <translation>Le but est de faire jouer {card}.</translation>
    </message>
    <message>
      <source>What it rules out should get {card} played, once that fits.</source>
      <translation>Par élimination, cela devrait faire jouer {card} le moment venu.</translation>
    </message>
    <message>
      <source>It points at {card}, so that a card hinted earlier is played before it.</source>
      <translation>Cela désigne {card}, pour qu’une carte déjà indiquée soit jouée avant.</translation>
    </message>
    <message>
      <source>It points at {card}, so that a teammate plays a missing card blind.</source>
      <translation>Cela désigne {card}, pour que quelqu’un joue à l’aveugle une carte manquante.</translation>
    </message>
    <message>
      <source>It points at {card}, so that the next player plays their newest unhinted card blind.</source>
      <translation>Cela désigne {card}, pour que le joueur suivant joue à l’aveugle sa plus récente carte sans indice.</translation>
    </message>
    <message>
      <source>It points at useless cards, so that {card} is played blind.</source>
      <translation>Cela désigne des cartes inutiles, pour faire jouer {card} à l’aveugle.</translation>
    </message>
    <message>
      <source>It saves {card}, which can be played, though that may take a second hint.</source>
      <translation>Cela sauve {card}, qui est jouable, mais il faudra peut-être un second indice.</translation>
    </message>
    <message>
      <source>It saves {card} from being discarded next.</source>
      <translation>Cela sauve {card} de la prochaine défausse.</translation>
    </message>
    <message>
      <source>It shows a useless card, to be discarded in place of {card}.</source>
      <translation>Cela montre une carte inutile, à défausser plutôt que {card}.</translation>
    </message>
    <message>
      <source>The team will need {card} later, and this hint asks to keep it.</source>
      <translation>L’équipe aura besoin de {card} plus tard, et cet indice demande de garder cette carte.</translation>
    </message>
    <message>
      <source>It marks {card}, which can be played, though that may take a second hint.</source>
      <translation>Cela signale {card}, qui est jouable, mais il faudra peut-être un second indice.</translation>
    </message>
    <message>
      <source>It tells more about {card}.</source>
      <translation>Cela en dit plus sur {card}.</translation>
    </message>
    <message>
      <source>It stops {card} from being played by mistake.</source>
      <translation>Cela évite de jouer {card} par erreur.</translation>
    </message>
    <message>
      <source>It tells nothing new, and only passes the turn, since a discard is not wanted now.</source>
      <translation>Cela n’apprend rien et fait seulement passer le tour, car il vaut mieux ne pas défausser.</translation>
    </message>
    <message>
      <source>Going by the hints, this card can never be played, so it is free to lose.</source>
      <translation>D’après les indices, cette carte ne pourra jamais être jouée : on peut la perdre.</translation>
    </message>
    <message>
      <source>Of the cards with no hint, it has been held longest, so it seems safe to lose.</source>
      <translation>Des cartes sans indice, c’est celle qui est en main depuis le plus longtemps ; elle semble donc superflue.</translation>
    </message>
    <message>
      <source>With no token for a hint, this unexpected discard tells the next player to keep {card}.</source>
      <translation>Faute de jeton pour un indice, cette défausse inattendue dit au joueur suivant de garder {card}.</translation>
    </message>
    <message>
      <source>It wins a token for the next player, who has no card to spare.</source>
      <translation>Cela gagne un jeton pour le joueur suivant, qui n’a aucune carte à perdre.</translation>
    </message>
    <message>
      <source>It is meant to get {card} played, which is in the same place of a teammate’s hand.</source>
      <translation>Le but est de faire jouer {card}, qui est à la même place dans une autre main.</translation>
    </message>
    <message>
      <source>Of the ways in which the game could end, this one scores most.</source>
      <translation>De toutes les fins possibles, c’est celle-ci qui marque le plus.</translation>
    </message>
    <message>
      <source>Of the cards that could go, this one is the least likely to be missed.</source>
      <translation>Des cartes qui peuvent partir, c’est celle qui risque le moins de manquer.</translation>
    </message>
    <message>
      <source>It would change none of {name}’s plans.</source>
      <translation>Cela ne changerait rien aux plans de {name}.</translation>
    </message>
    <message>
      <source>This hint only passes the turn, since a discard was not wanted.</source>
      <translation>Cet indice fait seulement passer le tour, car il valait mieux ne pas défausser.</translation>
    </message>
    <message>
      <source>This hint means only what it says.</source>
      <translation>Cet indice ne veut dire que ce qu’il dit.</translation>
    </message>
    <message>
      <source>the lit card</source>
      <translation>la carte éclairée</translation>
    </message>
    <message>
      <source>the lit cards</source>
      <translation>les cartes éclairées</translation>
    </message>
    <message>
      <source>{name} would play it as {faces}.</source>
      <translation>{name} la jouerait comme {faces}.</translation>
    </message>
    <message>
      <source>{name} would misplay {cards}, taking it for {faces}.</source>
      <translation>{name} jouerait {cards} à tort, croyant tenir {faces}.</translation>
    </message>
    <message>
      <source>{name} would play {cards} blind.</source>
      <translation>{name} jouerait {cards} à l’aveugle.</translation>
    </message>
    <message>
      <source>{name} would play {cards}.</source>
      <translation>{name} jouerait {cards}.</translation>
    </message>
    <message>
      <source>{name} would no longer play {cards}.</source>
      <translation>{name} ne jouerait plus {cards}.</translation>
    </message>
    <message>
      <source>{name} would mistake {cards} for {faces}.</source>
      <translation>{name} prendrait {cards} pour {faces}.</translation>
    </message>
    <message>
      <source>{name} would play {cards} later.</source>
      <translation>{name} jouerait {cards} plus tard.</translation>
    </message>
    <message>
      <source>{name} would keep {cards}, unsure whether to play it.</source>
      <translation>{name} garderait {cards}, sans savoir s’il faut jouer la carte.</translation>
    </message>
    <message>
      <source>{name} would keep {cards}.</source>
      <translation>{name} garderait {cards}.</translation>
    </message>
    <message>
      <source>{name} would feel free to discard {cards}.</source>
      <translation>{name} se sentirait libre de défausser {cards}.</translation>
    </message>
    <message>
      <source>Earlier hints already ask {name} to play {cards}.</source>
      <translation>Les indices précédents demandent déjà à {name} de jouer {cards}.</translation>
    </message>
    <message>
      <source>{name} would keep {cards} for now.</source>
      <translation>{name} garderait {cards} pour l’instant.</translation>
    </message>
    <message>
      <source>It may lead {name} to misplay {cards}, taking it for {faces}.</source>
      <translation>Cela peut amener {name} à jouer {cards} à tort, croyant tenir {faces}.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} blind.</source>
      <translation>Cela dit à {name} de jouer {cards} à l’aveugle.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards}.</source>
      <translation>Cela dit à {name} de jouer {cards}.</translation>
    </message>
    <message>
      <source>It tells {name} not to play {cards} after all.</source>
      <translation>Cela dit à {name} de ne pas jouer {cards}, finalement.</translation>
    </message>
    <message>
      <source>It may lead {name} to mistake {cards} for {faces}.</source>
      <translation>Cela peut amener {name} à prendre {cards} pour {faces}.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} later.</source>
      <translation>Cela dit à {name} de jouer {cards} plus tard.</translation>
    </message>
    <message>
      <source>It leaves {name} unsure whether to play {cards} or keep it.</source>
      <translation>{name} ne sait pas s’il faut jouer ou garder {cards}.</translation>
    </message>
    <message>
      <source>It tells {name} to keep {cards}.</source>
      <translation>Cela dit à {name} de garder {cards}.</translation>
    </message>
    <message>
      <source>It tells {name} that it is safe to discard {cards}.</source>
      <translation>Cela dit à {name} qu’on peut défausser {cards}.</translation>
    </message>
    <message>
      <source>It reminds {name} to play {cards}.</source>
      <translation>Cela rappelle à {name} de jouer {cards}.</translation>
    </message>
    <message>
      <source>It asks no play of {name}, who should keep {cards} for now.</source>
      <translation>{name} n’a rien à jouer, et devrait garder {cards} pour l’instant.</translation>
    </message>
    <message>
      <source>{name} may then misplay another card, taking {cards} for {faces}.</source>
      <translation>{name} pourrait ensuite jouer une autre carte à tort, en prenant {cards} pour {faces}.</translation>
    </message>
    <message>
      <source>{name} may take a chance, and misplay {cards}.</source>
      <translation>{name} pourrait tenter sa chance et jouer {cards} à tort.</translation>
    </message>
    <message>
      <source>{name} can’t be sure of {cards}, but may take a chance.</source>
      <translation>{name} n’a pas de certitude sur {cards}, mais pourrait tenter sa chance.</translation>
    </message>
    <message>
      <source>card {places} from the left</source>
      <translation>la carte {places} depuis la gauche</translation>
    </message>
    <message>
      <source>cards {places} from the left</source>
      <translation>les cartes {places} depuis la gauche</translation>
    </message>
    <message>
      <source>Play just one of {cards}: they may be the same card.</source>
      <translation>N’en joue qu’une, car elles sont peut-être identiques : {cards}.</translation>
    </message>
    <message>
      <source>Play {cards}.</source>
      <translation>Joue {cards}.</translation>
    </message>
    <message>
      <source>Play {cards}, though no hint has touched it.</source>
      <translation>Joue {cards}, même si aucun indice ne l’a touchée.</translation>
    </message>
    <message>
      <source>Don’t play {cards} after all.</source>
      <translation>Ne joue pas {cards}, finalement.</translation>
    </message>
    <message>
      <source>Play {cards} later: another card may have to come first.</source>
      <translation>Joue {cards} plus tard : une autre doit peut-être passer avant.</translation>
    </message>
    <message>
      <source>Keep {cards} for now: the hint may mean “play it”, or only “keep it”.</source>
      <translation>Garde {cards} pour l’instant : l’indice peut vouloir dire « joue-la », ou seulement « garde-la ».</translation>
    </message>
    <message>
      <source>Keep {cards}: it is needed later.</source>
      <translation>Garde {cards} : elle servira plus tard.</translation>
    </message>
    <message>
      <source>You can discard {cards}.</source>
      <translation>Tu peux défausser {cards}.</translation>
    </message>
    <message>
      <source>Keep {cards} for now: this hint asks for no play.</source>
      <translation>Garde {cards} pour l’instant : cet indice ne demande pas de jouer.</translation>
    </message>
    <message>
      <source>another card</source>
      <translation>une autre carte</translation>
    </message>
    <message>
      <source>It should be {faces}.</source>
      <translation>Ce devrait être {faces}.</translation>
    </message>
    <message>
      <source>{name} should take it for {faces}.</source>
      <translation>{name} devrait la prendre pour {faces}.</translation>
    </message>
    <message>
      <source>The hints so far make this certain, with no guessing.</source>
      <translation>Avec les indices donnés, c’est certain, sans rien deviner.</translation>
    </message>
    <message>
      <source>A card that a hint picks out alone is meant to be played.</source>
      <translation>Une carte qu’un indice désigne seule est à jouer.</translation>
    </message>
    <message>
      <source>It was the oldest card with no hint, so it was next to be discarded.</source>
      <translation>C’était la plus ancienne carte sans indice, donc la prochaine défausse.</translation>
    </message>
    <message>
      <source>The hint touched the chop, so that is its focus.</source>
      <translation>L’indice a touché le chop : c’est donc la carte visée.</translation>
    </message>
    <message>
      <source>It is the only card that the hint picked out, so it is the focus.</source>
      <translation>C’est la seule carte que l’indice a désignée : c’est donc la carte visée.</translation>
    </message>
    <message>
      <source>The focus is the newest card that the hint newly touched.</source>
      <translation>La carte visée est la plus récente des cartes nouvellement touchées.</translation>
    </message>
    <message>
      <source>The hint touched no new card, so the focus is the newest that it touched.</source>
      <translation>L’indice n’a touché aucune nouvelle carte : il vise donc la plus récente qu’il a touchée.</translation>
    </message>
    <message>
      <source>This is a save.</source>
      <translation>C’est un sauvetage.</translation>
    </message>
    <message>
      <source>It may be read as a play hint or a save.</source>
      <translation>On peut y lire un indice de jeu ou un sauvetage.</translation>
    </message>
    <message>
      <source>This is a play hint.</source>
      <translation>C’est un indice de jeu.</translation>
    </message>
    <message>
      <source>By good touch, whatever else it touched should be useful later.</source>
      <translation>On ne touche que des cartes utiles : les autres devraient servir plus tard.</translation>
    </message>
    <message>
      <source>This is a trash push: it newly touches only useless cards, so the next newer one fits.</source>
      <translation>C’est un trash push : les cartes nouvellement touchées sont inutiles, donc la suivante, plus récente, est jouable.</translation>
    </message>
    <message>
      <source>This is a warning: with no token left, an unexpected discard saves the next player’s chop.</source>
      <translation>C’est une alerte : sans jeton, une défausse inattendue sauve le chop du joueur suivant.</translation>
    </message>
    <message>
      <source>This is a positional discard: it calls for the card in the same place of another hand.</source>
      <translation>C’est une défausse de position : elle appelle la carte à la même place d’une autre main.</translation>
    </message>
    <message>
      <source>This is a bluff: the next player’s newest unhinted card fits, but the hinted card is still one away.</source>
      <translation>C’est un bluff : la plus récente carte sans indice du joueur suivant est jouable, mais il en manque encore une à la carte visée.</translation>
    </message>
    <message>
      <source>If it is a bluff, that card is another that fits.</source>
      <translation>Si c’est un bluff, c’est une autre carte jouable.</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: your newest unhinted card.</source>
      <translation>Une finesse appelle {face} : ta plus récente carte sans indice.</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: {name}’s newest unhinted card.</source>
      <translation>Une finesse appelle {face} : la plus récente carte sans indice de {name}.</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of yours that was hinted earlier.</source>
      <translation>Un prompt appelle {face} : une de tes cartes déjà indiquées.</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of {name}’s that was hinted earlier.</source>
      <translation>Un prompt appelle {face} : une carte déjà indiquée de {name}.</translation>
    </message>
    <message>
      <source>{name} took it for {faces}.</source>
      <translation>{name} la prenait pour {faces}.</translation>
    </message>
    <message>
      <source>That was wrong.</source>
      <translation>C’était faux.</translation>
    </message>
    <message>
      <source>No two players disagreed about a card in this game.</source>
      <translation>Dans cette partie, aucune carte n’a fait l’objet d’un désaccord.</translation>
    </message>
    <message>
      <source>After turn {turn}, {name} took this card for {faces}, but {hinter} had hinted {face}.</source>
      <translation>Après le tour {turn}, {name} a pris cette carte pour {faces}, mais {hinter} avait indiqué {face}.</translation>
    </message>
    <message>
      <source>After turn {turn}, {hinter} expected {name} to play {face}, but {name} wasn’t sure that it fits.</source>
      <translation>Après le tour {turn}, {hinter} attendait que {name} joue {face}, mais {name} doutait qu’elle soit jouable.</translation>
    </message>
    <message>
      <source>one that fits</source>
      <translation>une carte jouable</translation>
    </message>
    <message>
      <source>a useless one</source>
      <translation>une carte inutile</translation>
    </message>
    <message>
      <source>any of {count} cards</source>
      <translation>une carte parmi {count}</translation>
    </message>
    <message>
      <source>Conventions are agreements about what moves mean. The first says which card you discard when you have nothing better to do.</source>
      <translation>Les conventions fixent le sens des coups. La première dit quelle carte tu défausses quand tu n’as rien de mieux à faire.</translation>
    </message>
    <message>
      <source>It is your chop: your oldest card that no hint has touched.</source>
      <translation>C’est ton chop : ta plus ancienne carte sans indice.</translation>
    </message>
    <message>
      <source>The next card is now your chop. {name} knows that, and can step in if it is a card that the team needs.</source>
      <translation>La carte suivante devient ton chop. {name} le sait, et peut intervenir si l’équipe en a besoin.</translation>
    </message>
    <message>
      <source>A hint has touched your 5, so your chop is the card beside it.</source>
      <translation>Un indice a touché ton 5 : ton chop est la carte voisine.</translation>
    </message>
    <message>
      <source>Discard your chop, and your team knows which card to protect.</source>
      <translation>Défausse ton chop, et ton équipe sait quoi protéger.</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. So most hints are play hints, which mean “play this card”.</source>
      <translation>Les jetons manquent pour décrire chaque carte. La plupart des indices sont donc des indices de jeu : « joue cette carte ».</translation>
    </message>
    <message>
      <source>You know only that this card is green. Trust {name} that it fits.</source>
      <translation>Tu sais seulement qu’elle est verte. Fais confiance à {name}.</translation>
    </message>
    <message>
      <source>It was the green 1. One hint was enough to get it played.</source>
      <translation>C’était le 1 vert. Un seul indice a suffi.</translation>
    </message>
    <message>
      <source>Now {name}’s green 2 fits. Point at it, and at nothing else.</source>
      <translation>Le 2 vert d’{name} est jouable. Désigne-le, et rien d’autre.</translation>
    </message>
    <message>
      <source>{name} knows only “green”, but trusts that you point at a card that fits.</source>
      <translation>{name} sait seulement « vert », mais se fie à toi : tu désignes une carte jouable.</translation>
    </message>
    <message>
      <source>No 3 fits yet, so yours must follow {name}’s green 2. Wait a turn.</source>
      <translation>Aucun 3 n’est jouable : le tien suit le 2 vert d’{name}. Attends.</translation>
    </message>
    <message>
      <source>A play hint may be for a card that will fit soon, after cards that have had their own hints.</source>
      <translation>Un indice de jeu peut viser une carte bientôt jouable, après celles qui ont déjà eu leur indice.</translation>
    </message>
    <message>
      <source>The green 2 is on its stack, so your 3 fits now.</source>
      <translation>Le 2 vert est posé : ton 3 est jouable.</translation>
    </message>
    <message>
      <source>A play hint means “play this card as soon as it fits”.</source>
      <translation>Un indice de jeu dit « joue-la dès que possible ».</translation>
    </message>
    <message>
      <source>A hint may touch several cards, but it is about only one of them. That card is its focus.</source>
      <translation>Un indice peut toucher plusieurs cartes, mais il n’en vise qu’une. C’est la carte visée.</translation>
    </message>
    <message>
      <source>“Green” touched two cards. The hint is about the newer one, on the left.</source>
      <translation>« Vert » a touché deux cartes. Il vise la plus récente, à gauche.</translation>
    </message>
    <message>
      <source>It was the green 1. There is one exception: if a hint touches the chop, the chop is its focus.</source>
      <translation>C’était le 1 vert. Il y a une exception : si un indice touche le chop, il vise le chop.</translation>
    </message>
    <message>
      <source>{name} has two green cards. The one that fits is the chop.</source>
      <translation>{name} a deux cartes vertes. Celle qui est jouable est le chop.</translation>
    </message>
    <message>
      <source>The hint touched the chop, so {name} will play that card and keep the newer one.</source>
      <translation>L’indice a touché le chop : {name} va jouer cette carte et garder la plus récente.</translation>
    </message>
    <message>
      <source>The focus is the chop, or else the newest card newly touched.</source>
      <translation>L’indice vise le chop, sinon la plus récente nouvellement touchée.</translation>
    </message>
    <message>
      <source>Good touch is a promise: your hints touch only cards that the team still needs, and only one copy of each.</source>
      <translation>Les cartes utiles, c’est une promesse : tes indices ne touchent que des cartes encore nécessaires, en un seul exemplaire.</translation>
    </message>
    <message>
      <source>“1s” touched two cards. Start with the focus, the newer one.</source>
      <translation>« 1 » a touché deux cartes. Commence par la plus récente.</translation>
    </message>
    <message>
      <source>It was the blue 1. Could your other 1 be blue too? No: {name} would not have touched both copies.</source>
      <translation>C’était le 1 bleu. Ton autre 1 peut-il être bleu aussi ? Non : {name} n’aurait pas touché les deux.</translation>
    </message>
    <message>
      <source>So your other 1 fits, and needs no second hint.</source>
      <translation>Ton autre 1 est donc jouable, sans second indice.</translation>
    </message>
    <message>
      <source>It was the red 1. One hint got two cards played, because you could trust both.</source>
      <translation>C’était le 1 rouge. Un indice a fait jouer deux cartes, car tu pouvais te fier aux deux.</translation>
    </message>
    <message>
      <source>{name}’s red 2 fits. But “red” would also touch this red 1, which is useless now.</source>
      <translation>Le 2 rouge d’{name} est jouable. Mais « rouge » toucherait aussi ce 1 rouge, désormais inutile.</translation>
    </message>
    <message>
      <source>Keep the promise, and point at the red 2 by its number.</source>
      <translation>Tiens la promesse : désigne le 2 rouge par son numéro.</translation>
    </message>
    <message>
      <source>{name} will play the 2. The red 1 stays untouched, and will be discarded in time.</source>
      <translation>{name} va jouer le 2. Le 1 rouge reste sans indice, et finira défaussé.</translation>
    </message>
    <message>
      <source>Touch only useful cards, and keep those that hints touch.</source>
      <translation>Ne touche que des cartes utiles, et garde celles qu’on touche.</translation>
    </message>
    <message>
      <source>A hint on the chop may be a save, which means “keep this card”. Watch {name}’s chop, on the right.</source>
      <translation>Un indice sur le chop peut être un sauvetage : « garde cette carte ». Surveille le chop d’{name}, à droite.</translation>
    </message>
    <message>
      <source>{name}’s chop is now the only white 5. Save it by its number.</source>
      <translation>Le chop d’{name} est l’unique 5 blanc. Sauve-le par son numéro.</translation>
    </message>
    <message>
      <source>No 5 fits, so {name} will just keep it. A red 3 is lost, so the other red 3 is a last copy too.</source>
      <translation>Aucun 5 n’est jouable, donc {name} le garde. Un 3 rouge est perdu : l’autre est aussi un dernier exemplaire.</translation>
    </message>
    <message>
      <source>“3s” touched your chop, and no 3 fits. So it means “keep these”: your chop may be the last red 3.</source>
      <translation>« 3 » a touché ton chop, et aucun 3 n’est jouable. Donc « garde-les » : ton chop est peut-être le dernier 3 rouge.</translation>
    </message>
    <message>
      <source>Don’t play a 3. Your chop has moved to the next unhinted card.</source>
      <translation>Ne joue pas de 3. Ton chop passe à la carte suivante sans indice.</translation>
    </message>
    <message>
      <source>A 2 is worth saving even if it is not a last copy, because its stack can’t grow without one.</source>
      <translation>Un 2 mérite d’être sauvé même s’il n’est pas le dernier, car sa pile ne peut pas monter sans lui.</translation>
    </message>
    <message>
      <source>{name}’s chop is a 2. Say its number: “blue” would mean “play it”.</source>
      <translation>Le chop d’{name} est un 2. Dis son numéro : « bleu » dirait « joue-la ».</translation>
    </message>
    <message>
      <source>If a hint on your chop could be a save, keep the card.</source>
      <translation>Si un indice sur ton chop peut être un sauvetage, garde-le.</translation>
    </message>
    <message>
      <source>A prompt gets two cards played with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>Un prompt fait jouer deux cartes avec un indice. Tu as un 2 sauvé plus tôt, et c’est à {other}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3, but it needs the red 2 first. You see no red 2, so you must hold it.</source>
      <translation>{other} dit à {name} de jouer le 3 rouge, mais il faut d’abord le 2 rouge. Tu n’en vois pas, donc tu l’as.</translation>
    </message>
    <message>
      <source>A prompt means your newest hinted card that could be the red 2.</source>
      <translation>C’est ta plus récente carte indiquée qui peut être le 2 rouge.</translation>
    </message>
    <message>
      <source>It was the red 2, though nobody told you its colour. Now {name}’s red 3 fits.</source>
      <translation>C’était le 2 rouge, sans qu’on t’ait dit sa couleur. Le 3 rouge d’{name} est maintenant jouable.</translation>
    </message>
    <message>
      <source>{name}’s hinted 2 is green, and {other} holds the green 3.</source>
      <translation>Le 2 indiqué d’{name} est vert, et {other} a le 3 vert.</translation>
    </message>
    <message>
      <source>{name} sees that the green 3 needs a green 2, and will reason just as you did.</source>
      <translation>{name} voit qu’il faut un 2 vert avant le 3 vert, et va raisonner comme toi.</translation>
    </message>
    <message>
      <source>When a card is missing, look among your hinted cards first.</source>
      <translation>S’il manque une carte, cherche d’abord parmi tes cartes indiquées.</translation>
    </message>
    <message>
      <source>A finesse gets a card played that no hint has touched. {other} moves first, then you, then {name}.</source>
      <translation>Une finesse fait jouer une carte qu’aucun indice n’a touchée. {other} commence, puis toi, puis {name}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 2, but it needs the red 1 first. You see no red 1, so you must hold it.</source>
      <translation>{other} dit à {name} de jouer le 2 rouge, mais il faut d’abord le 1 rouge. Tu n’en vois aucun : tu l’as donc.</translation>
    </message>
    <message>
      <source>You have no hinted card, so it is your newest unhinted one.</source>
      <translation>Tu n’as aucune carte indiquée : c’est donc la plus récente.</translation>
    </message>
    <message>
      <source>It was the red 1, played with no hint of its own. Now {name}’s red 2 fits.</source>
      <translation>C’était le 1 rouge, joué sans indice à lui. Le 2 rouge d’{name} est maintenant jouable.</translation>
    </message>
    <message>
      <source>{name}’s newest card is the green 1, and {other} holds the green 2.</source>
      <translation>La plus récente carte d’{name} est le 1 vert, et {other} a le 2 vert.</translation>
    </message>
    <message>
      <source>{name} sees that the green 2 needs a green 1, and will reason just as you did.</source>
      <translation>{name} voit que le 2 vert demande un 1 vert, et raisonnera comme toi.</translation>
    </message>
    <message>
      <source>With no card to prompt, play your newest unhinted card.</source>
      <translation>Sans prompt possible, joue ta plus récente carte sans indice.</translation>
    </message>
    <message>
      <source>In a reverse finesse, the missing card is held by someone who moves after the player who gets the hint.</source>
      <translation>Dans une finesse inversée, la carte manquante est chez quelqu’un qui joue après la personne qui reçoit l’indice.</translation>
    </message>
    <message>
      <source>Your red card looks like the red 1. But {name}’s newest card is a red 1, so yours may be the red 2.</source>
      <translation>Ta carte rouge semble être le 1. Mais la plus récente d’{name} est un 1 rouge : la tienne peut être le 2.</translation>
    </message>
    <message>
      <source>Don’t play it yet. Wait one round, and see what {name} does.</source>
      <translation>Ne la joue pas encore. Attends de voir ce que fait {name}.</translation>
    </message>
    <message>
      <source>If {name} plays the red 1, you hold the red 2. If not, you hold a red 1 yourself.</source>
      <translation>Si {name} joue le 1 rouge, tu as le 2 rouge. Sinon, tu as toi-même un 1 rouge.</translation>
    </message>
    <message>
      <source>{name} played the red 1 with no hint, so yours is the red 2.</source>
      <translation>{name} a joué le 1 rouge sans indice : tu as le 2 rouge.</translation>
    </message>
    <message>
      <source>Before you play, look at your teammates’ newest cards.</source>
      <translation>Avant de jouer, regarde les cartes récentes des autres.</translation>
    </message>
    <message>
      <source>A bluff looks like a finesse, but gets some other card played. It works only on the very next player.</source>
      <translation>Un bluff ressemble à une finesse, mais fait jouer une autre carte. Il ne marche que sur le joueur suivant.</translation>
    </message>
    <message>
      <source>{name}’s red 2 needs a red 1. Answer at once, as for a finesse.</source>
      <translation>Il faut un 1 avant le 2 rouge d’{name}. Réponds comme à une finesse.</translation>
    </message>
    <message>
      <source>It was the blue 1: a bluff! It fitted all the same. {name} sees that it was not red, and so keeps the red 2.</source>
      <translation>C’était le 1 bleu : un bluff ! Il était jouable quand même. {name} voit qu’il n’est pas rouge, et garde le 2 rouge.</translation>
    </message>
    <message>
      <source>Now {name} points at a white card of yours. {other} moves before you, so watch {other}’s newest card.</source>
      <translation>{name} désigne maintenant une de tes cartes blanches. {other} joue avant toi : surveille sa plus récente carte.</translation>
    </message>
    <message>
      <source>{other} answered with a yellow 1, so this was a bluff too. Your card is one away from fitting: keep your white 2.</source>
      <translation>{other} a répondu par un 1 jaune : encore un bluff. Ta carte est à un rang d’être jouable : garde ton 2 blanc.</translation>
    </message>
    <message>
      <source>{name}’s newest card fits, and {other}’s blue 3 is one away.</source>
      <translation>La plus récente d’{name} est jouable, et le 3 bleu de {other} est à un rang.</translation>
    </message>
    <message>
      <source>{name} will play it, expecting the blue 2. {other} will see that it is not blue, and keep the blue 3.</source>
      <translation>{name} va la jouer en pensant au 2 bleu. {other} verra qu’elle n’est pas bleue, et gardera le 3 bleu.</translation>
    </message>
    <message>
      <source>If the answer is not the missing card, keep the hinted card.</source>
      <translation>Si ce n’est pas la carte manquante, garde la carte indiquée.</translation>
    </message>
    <message>
      <source>A layered call asks for several cards with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>Une chaîne demande plusieurs cartes avec un indice. Tu as un 2 sauvé plus tôt, et c’est à {other}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3. It needs the red 1 and the red 2, and you see neither. So you hold both.</source>
      <translation>{other} dit à {name} de jouer le 3 rouge. Il faut le 1 et le 2 rouges, et tu n’en vois aucun. Tu as donc les deux.</translation>
    </message>
    <message>
      <source>Your hinted 2 can’t be the red 1, so start with a finesse.</source>
      <translation>Ton 2 ne peut pas être le 1 rouge : commence par une finesse.</translation>
    </message>
    <message>
      <source>It was the red 1. {name} can see your red 2, and will wait for it.</source>
      <translation>C’était le 1 rouge. {name} voit ton 2 rouge, et va l’attendre.</translation>
    </message>
    <message>
      <source>Your hinted 2 can be the red 2, so go on with a prompt.</source>
      <translation>Ton 2 peut être le 2 rouge : continue par un prompt.</translation>
    </message>
    <message>
      <source>Now {name}’s red 3 fits. That makes three cards for one hint.</source>
      <translation>Le 3 rouge d’{name} est maintenant jouable. Cela fait trois cartes pour un indice.</translation>
    </message>
    <message>
      <source>One hint may hold several prompts, but only one finesse.</source>
      <translation>Un indice admet plusieurs prompts, mais une seule finesse.</translation>
    </message>
    <message>
      <source>With no token left, a discard can warn a teammate. {name} knows that this blue 1 fits, so you expect a play.</source>
      <translation>Sans jeton, une défausse peut donner l’alerte. {name} sait que ce 1 bleu est jouable, et devrait donc le jouer.</translation>
    </message>
    <message>
      <source>{name} discarded instead. That is a warning: your chop is needed, and there was no token to save it with.</source>
      <translation>{name} a préféré défausser. C’est une alerte : ton chop est nécessaire, et il n’y avait pas de jeton pour le sauver.</translation>
    </message>
    <message>
      <source>Keep that card from now on. The next one is your new chop.</source>
      <translation>Garde désormais cette carte. La suivante est ton nouveau chop.</translation>
    </message>
    <message>
      <source>The card that you kept has no mark, so you must remember it. Now let’s skip three turns.</source>
      <translation>La carte gardée ne porte aucune marque : souviens-t’en. Sautons maintenant trois tours.</translation>
    </message>
    <message>
      <source>The tokens are gone again, and {name}’s chop is the only yellow 5. Everyone knows that your yellow card fits.</source>
      <translation>Plus de jeton, et le chop d’{name} est l’unique 5 jaune. Tout le monde sait que ta carte jaune est jouable.</translation>
    </message>
    <message>
      <source>Don’t play it. Discard your chop instead, to warn {name}.</source>
      <translation>Ne la joue pas. Défausse ton chop pour alerter {name}.</translation>
    </message>
    <message>
      <source>{name} expected a play, and so will keep the yellow 5 and discard the card beside it.</source>
      <translation>{name} s’attendait à te voir jouer, et va donc garder le 5 jaune et défausser sa voisine.</translation>
    </message>
    <message>
      <source>With no token, an unexpected discard means “keep your chop”.</source>
      <translation>Sans jeton, une défausse inattendue dit « garde ton chop ».</translation>
    </message>
    <message>
      <source>A trash push is a hint about a card that is plainly useless. Every stack has its 1, so all other 1s are useless.</source>
      <translation>Un trash push est un indice sur une carte clairement inutile. Chaque pile a son 1, donc les autres 1 sont inutiles.</translation>
    </message>
    <message>
      <source>{name} spent a token on a 1 that you would have discarded anyway. The hint must be about another card.</source>
      <translation>{name} a dépensé un jeton pour un 1 que tu aurais défaussé de toute façon. L’indice vise donc une autre carte.</translation>
    </message>
    <message>
      <source>It means: play the next unhinted card to the left of the 1.</source>
      <translation>Il dit : joue la première carte sans indice à gauche du 1.</translation>
    </message>
    <message>
      <source>It was the green 2. A trash push can reach a card that is hard to point at.</source>
      <translation>C’était le 2 vert. Un trash push atteint une carte difficile à désigner.</translation>
    </message>
    <message>
      <source>{name}’s blue 2 fits. But the focus of “blue” would be the blue 4, and that of “2s” the useless green 2.</source>
      <translation>Le 2 bleu d’{name} est jouable. Mais « bleu » viserait le 4 bleu, et « 2 » le 2 vert inutile.</translation>
    </message>
    <message>
      <source>Push it instead, with a hint about the useless 1 on its right.</source>
      <translation>Fais un trash push : désigne le 1 inutile à sa droite.</translation>
    </message>
    <message>
      <source>{name} knows that every 1 is useless, and will play the card beside it.</source>
      <translation>{name} sait que tout 1 est inutile, et va jouer la carte voisine.</translation>
    </message>
    <message>
      <source>A hint about a useless card means “play the one on its left”.</source>
      <translation>Désigner une carte inutile dit « joue celle à sa gauche ».</translation>
    </message>
    <message>
      <source>This game is nearly over. Once the deck is down to six cards, a discard can point at a card, and it costs no token.</source>
      <translation>La partie touche à sa fin. Dès qu’il reste six cartes dans la pioche, une défausse peut désigner une carte, sans jeton.</translation>
    </message>
    <message>
      <source>You expect {name} to discard the chop, on the right. But {name} is about to discard this card, the leftmost.</source>
      <translation>Tu t’attends à ce qu’{name} défausse son chop, à droite. Mais {name} va défausser cette carte, tout à gauche.</translation>
    </message>
    <message>
      <source>It means: play the card in the same place of your own hand.</source>
      <translation>Cela dit : joue la carte à la même place dans ta main.</translation>
    </message>
    <message>
      <source>It was the blue 5. Your other cards are useless, so you can spare any of them to point with.</source>
      <translation>C’était le 5 bleu. Tes autres cartes sont inutiles : tu peux désigner avec n’importe laquelle.</translation>
    </message>
    <message>
      <source>{name}’s yellow 5 fits, and it is second from the left.</source>
      <translation>Le 5 jaune d’{name} est jouable, en deuxième depuis la gauche.</translation>
    </message>
    <message>
      <source>That was not your chop, so {name} will play the card in the same place.</source>
      <translation>Ce n’était pas ton chop : {name} va jouer la carte à la même place.</translation>
    </message>
    <message>
      <source>Near the end, an unexpected discard points at a place.</source>
      <translation>Vers la fin, une défausse inattendue désigne une place.</translation>
    </message>
    <message>
      <source>On hanab.live, this is called “{term}”.</source>
      <translation>Sur hanab.live, on dit « {term} ».</translation>
    </message>
    <message>
      <source>The chop</source>
      <translation>Le chop</translation>
    </message>
    <message>
      <source>Your chop is your oldest card that no hint has touched. With nothing better to do, discard a card that you know is useless, or else your chop.</source>
      <translation>Ton chop est ta plus ancienne carte qu’aucun indice n’a touchée. Faute de mieux, défausse une carte que tu sais inutile, sinon ton chop.</translation>
    </message>
    <message>
      <source>Play hints</source>
      <translation>Indices de jeu</translation>
    </message>
    <message>
      <source>A hint usually means “play this card”. The card fits now, or it will after cards that are already due to be played.</source>
      <translation>Un indice veut souvent dire « joue cette carte ». Elle est jouable maintenant, ou le sera après des cartes déjà prévues.</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Carte visée</translation>
    </message>
    <message>
      <source>A hint is about one card. That is your chop if the hint touches it, or else the newest card that it touches for the first time.</source>
      <translation>Un indice vise une seule carte : ton chop s’il le touche, sinon la plus récente des cartes qu’il touche pour la première fois.</translation>
    </message>
    <message>
      <source>Good touch</source>
      <translation>Cartes utiles</translation>
    </message>
    <message>
      <source>Hints touch only cards that the team still needs, and only one copy of each. So keep your hinted cards until they fit.</source>
      <translation>Les indices ne touchent que des cartes encore nécessaires, en un seul exemplaire. Garde donc tes cartes indiquées jusqu’à ce qu’elles soient jouables.</translation>
    </message>
    <message>
      <source>Saves</source>
      <translation>Sauvetages</translation>
    </message>
    <message>
      <source>A hint on your chop may just mean “keep it”, so wait until you know more. It saves a last copy. A 2 or a 5 is saved by its number. After the first turn, a number hint given with all 8 tokens may save any useful card.</source>
      <translation>Un indice sur ton chop peut seulement vouloir dire « garde-la » : attends d’en savoir plus. Il sauve un dernier exemplaire ou, par le numéro, un 2 ou un 5. Après le premier tour, un numéro donné avec les 8 jetons peut sauver toute carte utile.</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Prompts</translation>
    </message>
    <message>
      <source>A teammate gets a play hint for a card that doesn’t fit yet. If nobody else can supply the missing card, you hold it. Play your newest hinted card that could be it.</source>
      <translation>Un équipier reçoit un indice de jeu pour une carte pas encore jouable. Si personne d’autre ne peut fournir la carte manquante, tu l’as. Joue ta plus récente carte indiquée qui pourrait l’être.</translation>
    </message>
    <message>
      <source>Finesses</source>
      <translation>Finesses</translation>
    </message>
    <message>
      <source>If none of your hinted cards could be the missing card, play your newest unhinted card.</source>
      <translation>Si aucune de tes cartes indiquées ne peut être la carte manquante, joue ta plus récente carte sans indice.</translation>
    </message>
    <message>
      <source>Reverse finesses</source>
      <translation>Finesses inversées</translation>
    </message>
    <message>
      <source>Your hinted card may be meant to follow the newest unhinted card of someone who moves after you. If so, wait one round to see whether they play it.</source>
      <translation>Ta carte indiquée doit peut-être suivre la plus récente carte sans indice de quelqu’un qui joue après toi. Attends alors un tour pour voir si elle est jouée.</translation>
    </message>
    <message>
      <source>Bluffs</source>
      <translation>Bluffs</translation>
    </message>
    <message>
      <source>When the very next player answers a finesse, their card may turn out to be some other card that fits. The hinted card is then still one away from fitting, so keep it.</source>
      <translation>Quand le joueur suivant répond à une finesse, sa carte peut être une autre carte jouable. La carte indiquée reste alors à un rang d’être jouable : garde-la.</translation>
    </message>
    <message>
      <source>Layered calls</source>
      <translation>Chaînes</translation>
    </message>
    <message>
      <source>One hint may ask for several missing cards, which are played in order. Any number of them may be prompts, but only one may be a finesse.</source>
      <translation>Un indice peut demander plusieurs cartes manquantes, jouées dans l’ordre. Il peut y avoir plusieurs prompts, mais une seule finesse.</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Alertes</translation>
    </message>
    <message>
      <source>With no token left, an unexpected discard tells the next player to keep their chop from now on. It is unexpected if its player had a card to play, or a safer card to discard. Warnings end when the deck is down to three cards.</source>
      <translation>Sans jeton, une défausse inattendue dit à la personne suivante de garder désormais son chop. Elle est inattendue s’il y avait une carte à jouer, ou une plus sûre à défausser. Les alertes cessent à trois cartes dans la pioche.</translation>
    </message>
    <message>
      <source>Trash pushes</source>
      <translation>Trash push</translation>
    </message>
    <message>
      <source>If a hint newly touches only cards that are plainly useless, play the next unhinted card to the left of its focus. If there is none, start again from the right.</source>
      <translation>Si un indice ne touche pour la première fois que des cartes clairement inutiles, joue la première carte sans indice à gauche de la carte visée. S’il n’y en a pas, reprends à droite.</translation>
    </message>
    <message>
      <source>Positional discards</source>
      <translation>Défausses de position</translation>
    </message>
    <message>
      <source>Once the deck is down to six cards, discarding an unexpected unhinted card means “play the card in the same place of your hand”. It is meant for you unless someone who moves after you has a card there that fits.</source>
      <translation>Dès qu’il reste six cartes dans la pioche, défausser une carte inattendue sans indice dit « joue la carte à la même place dans ta main ». C’est pour toi, sauf si quelqu’un qui joue après toi y a une carte jouable.</translation>
    </message>
    <message>
      <source>Today’s deal</source>
      <translation>Donne du jour</translation>
    </message>
    <message>
      <source>Deal of {date}</source>
      <translation>Donne du {date}</translation>
    </message>
    <message>
      <source>First day of a run</source>
      <translation>Premier jour d’une série</translation>
    </message>
    <message>
      <source>{count} days in a row</source>
      <translation>{count} jours de suite</translation>
    </message>
    <message>
      <source>Start a run of days</source>
      <translation>Commence une série</translation>
    </message>
    <message>
      <source>{score} of {perfect}</source>
      <translation>{score} sur {perfect}</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Inachevée</translation>
    </message>
    <message>
      <source>Only watched</source>
      <translation>Seulement regardée</translation>
    </message>
    <message>
      <source>The bots scored {score}</source>
      <translation>Les bots ont marqué {score}</translation>
    </message>
    <message>
      <source>Make it {count} days in a row</source>
      <translation>Vise {count} jours de suite</translation>
    </message>
    <message>
      <source>The same cards for everyone</source>
      <translation>Les mêmes cartes pour tous</translation>
    </message>
    <message>
      <source>Your first try has no score yet. If you deal these cards again, it never gets one.</source>
      <translation>Ton premier essai n’a pas encore de score. Si tu redistribues ces cartes, il n’en aura jamais.</translation>
    </message>
    <message>
      <source>You have had your first try, so this is practice. A table of another size has a new deal.</source>
      <translation>Tu as déjà fait ton premier essai, c’est donc un entraînement. Une table d’une autre taille a une autre donne.</translation>
    </message>
    <message>
      <source>Every table of {count} gets the same cards, and can reach 25.</source>
      <translation>Chaque table de {count} reçoit les mêmes cartes et peut atteindre 25.</translation>
    </message>
    <message>
      <source>Only your first try counts, even if you give up or only watch.</source>
      <translation>Seul ton premier essai compte, même si tu abandonnes ou ne fais que regarder.</translation>
    </message>
    <message>
      <source>{names} has seen this deal already.</source>
      <translation>{names} a déjà vu cette donne.</translation>
    </message>
    <message>
      <source>{names} have seen this deal already.</source>
      <translation>{names} ont déjà vu cette donne.</translation>
    </message>
    <message>
      <source>{count} players</source>
      <translation>{count} joueurs</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Fireworks</translation>
    </message>
    <message>
      <source>With a stand-in for some moves</source>
      <translation>Avec un remplaçant pour certains coups</translation>
    </message>
    <message>
      <source>{text} ({detail})</source>
      <translation>{text} ({detail})</translation>
    </message>
    <message>
      <source>{count} suits</source>
      <translation>{count} couleurs</translation>
    </message>
    <message>
      <source>Special mix</source>
      <translation>Mélange spécial</translation>
    </message>
    <message>
      <source>Valentine mix</source>
      <translation>Mélange Saint-Valentin</translation>
    </message>
    <message>
      <source>On hanab.live: {name}</source>
      <translation>Sur hanab.live : {name}</translation>
    </message>
    <message>
      <source>Every colour touches {suits}.</source>
      <translation>Toute couleur touche {suits}.</translation>
    </message>
    <message>
      <source>Every number touches {suits}.</source>
      <translation>Tout chiffre touche {suits}.</translation>
    </message>
    <message>
      <source>No colour touches {suits}.</source>
      <translation>Aucune couleur ne touche {suits}.</translation>
    </message>
    <message>
      <source>No number touches {suits}.</source>
      <translation>Aucun chiffre ne touche {suits}.</translation>
    </message>
    <message>
      <source>One of each card in {suits}.</source>
      <translation>Aucun doublon en {suits}.</translation>
    </message>
    <message>
      <source>Every colour hint touches it.</source>
      <translation>Tout indice de couleur la touche.</translation>
    </message>
    <message>
      <source>No colour hint touches it.</source>
      <translation>Aucun indice de couleur.</translation>
    </message>
    <message>
      <source>Every number hint touches it.</source>
      <translation>Tout indice de chiffre la touche.</translation>
    </message>
    <message>
      <source>No number hint touches it.</source>
      <translation>Aucun indice de chiffre.</translation>
    </message>
    <message>
      <source>There is only one of each card.</source>
      <translation>Chaque carte n’existe qu’une fois.</translation>
    </message>
    <message>
      <source>Plain suits, and a perfect score of {most}.</source>
      <translation>Couleurs ordinaires, score parfait de {most}.</translation>
    </message>
    <message>
      <source>A shorter game, with fewer cards to spare.</source>
      <translation>Une partie plus courte, avec moins de cartes à perdre.</translation>
    </message>
    <message>
      <source>Every colour touches a wildcard, so red may not mean red.</source>
      <translation>Toute couleur touche les jokers : rouge n’est pas toujours rouge.</translation>
    </message>
    <message>
      <source>No colour touches glass: only numbers point it out.</source>
      <translation>Aucune couleur ne touche le cristal : seuls les chiffres le font.</translation>
    </message>
    <message>
      <source>Every number touches pink, so a 3 may not be a 3.</source>
      <translation>Tout chiffre touche le rose : un 3 n’est pas toujours un 3.</translation>
    </message>
    <message>
      <source>No number touches brown: only its colour points it out.</source>
      <translation>Aucun chiffre ne touche le brun : seule sa couleur le fait.</translation>
    </message>
    <message>
      <source>Every black card is the only one of its kind.</source>
      <translation>Chaque carte noire est unique.</translation>
    </message>
    <message>
      <source>Every hint touches omni, whether you like it or not.</source>
      <translation>Tout indice touche l’omni, que tu le veuilles ou non.</translation>
    </message>
    <message>
      <source>Neither colours nor numbers can be taken at their word.</source>
      <translation>Ni couleurs ni chiffres ne sont à prendre au mot.</translation>
    </message>
    <message>
      <source>You have mastered it, with a best of {best}.</source>
      <translation>Maîtrisé, avec un record de {best}.</translation>
    </message>
    <message>
      <source>Your best is {best}. Score {score} to master it.</source>
      <translation>Ton record est de {best}. Marque {score} pour le maîtriser.</translation>
    </message>
    <message>
      <source>Score {score} to master it.</source>
      <translation>Marque {score} pour le maîtriser.</translation>
    </message>
    <message>
      <source>Usual hands</source>
      <translation>Mains normales</translation>
    </message>
    <message>
      <source>Smaller hands</source>
      <translation>Mains réduites</translation>
    </message>
    <message>
      <source>Larger hands</source>
      <translation>Mains élargies</translation>
    </message>
    <message>
      <source>Each hand has one card fewer</source>
      <translation>Chaque main a une carte de moins</translation>
    </message>
    <message>
      <source>Each hand has one card more</source>
      <translation>Chaque main a une carte de plus</translation>
    </message>
    <message>
      <source>{name} took over from {other}.</source>
      <translation>{name} a remplacé {other}.</translation>
    </message>
    <message>
      <source>A bot plays for {name}.</source>
      <translation>Un bot joue pour {name}.</translation>
    </message>
    <message>
      <source>{name} plays again.</source>
      <translation>{name} reprend sa place.</translation>
    </message>
    <message>
      <source>Time ran out, so a bot made the move.</source>
      <translation>Le temps était écoulé : un bot a joué.</translation>
    </message>
    <message>
      <source>{name} has arrived.</source>
      <translation>{name} vient d’arriver.</translation>
    </message>
    <message>
      <source>{name} has left.</source>
      <translation>{name} a quitté la table.</translation>
    </message>
    <message>
      <source>{name} lost the connection.</source>
      <translation>{name} a perdu la connexion.</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <translation>{name} est de retour.</translation>
    </message>
    <message>
      <source>{name} is the host now, and that computer holds the deck.</source>
      <translation>{name} est maintenant l’hôte, et son ordinateur détient la pioche.</translation>
    </message>
    <message>
      <source>You took a move back.</source>
      <translation>Vous avez repris un coup.</translation>
    </message>
    <message>
      <source>{name} took a move back.</source>
      <translation>{name} a repris un coup.</translation>
    </message>
    <message>
      <source>The bot’s move after it goes too.</source>
      <translation>Le coup suivant du bot est annulé aussi.</translation>
    </message>
    <message>
      <source>{count} bots’ moves go too.</source>
      <translation>{count} coups des bots sont annulés aussi.</translation>
    </message>
    <message>
      <source>You now know one of your own cards.</source>
      <translation>Tu connais maintenant une de tes cartes.</translation>
    </message>
    <message>
      <source>{names} now knows one of their own cards.</source>
      <translation>{names} connaît maintenant une de ses cartes.</translation>
    </message>
    <message>
      <source>{names} now each know one of their own cards.</source>
      <translation>{names} connaissent maintenant une de leurs cartes.</translation>
    </message>
    <message>
      <source>You have already heard a hint.</source>
      <translation>Tu as déjà entendu un indice.</translation>
    </message>
    <message>
      <source>A hint has already been heard by {names}.</source>
      <translation>Un indice a déjà été entendu par {names}.</translation>
    </message>
    <message>
      <source>The deck’s next card has been seen.</source>
      <translation>La prochaine carte de la pioche a été vue.</translation>
    </message>
    <message>
      <source>The deck’s next {count} cards have been seen.</source>
      <translation>Les {count} prochaines cartes de la pioche ont été vues.</translation>
    </message>
    <message>
      <source>You have paused the game. A move resumes it too.</source>
      <translation>Vous avez mis la partie en pause. Un coup la relance aussi.</translation>
    </message>
    <message>
      <source>{name} has paused the game. A move resumes it too.</source>
      <translation>{name} a mis la partie en pause. Un coup la relance aussi.</translation>
    </message>
    <message>
      <source>That hand has been face up at the computer where {name} sits, so they may know its cards.</source>
      <translation>Cette main a été visible sur l’ordinateur de {name}, qui en connaît donc peut-être les cartes.</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <source>you</source>
      <translation>toi</translation>
    </message>
    <message>
      <source>with {name}</source>
      <translation>avec {name}</translation>
    </message>
    <message>
      <source>host</source>
      <translation>hôte</translation>
    </message>
    <message>
      <source>a bot stands in</source>
      <translation>un bot remplace</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>regarde</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>attend</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>passe son tour</translation>
    </message>
    <message>
      <source>in the lesson</source>
      <translation>dans la leçon</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>prêt</translation>
    </message>
    <message>
      <source>away</source>
      <translation>absent</translation>
    </message>
    <message>
      <source>Waiting for those who are away: {names}.</source>
      <translation>En attente des absents : {names}.</translation>
    </message>
    <message>
      <source>A game needs at least two players.</source>
      <translation>Il faut au moins deux joueurs.</translation>
    </message>
    <message>
      <source>The table has no room for anyone else.</source>
      <translation>Il n’y a plus de place à la table.</translation>
    </message>
    <message>
      <source>That player has only just been nudged.</source>
      <translation>Cette personne vient d’être relancée.</translation>
    </message>
    <message>
      <source>That can’t be done now.</source>
      <translation>Ce n’est pas possible pour le moment.</translation>
    </message>
    <message>
      <source>Still in the lesson: {names}.</source>
      <translation>Encore dans la leçon : {names}.</translation>
    </message>
    <message>
      <source>Not ready yet: {names}.</source>
      <translation>Pas encore prêts : {names}.</translation>
    </message>
    <message>
      <source>Everyone else is ready.</source>
      <translation>Tous les autres sont prêts.</translation>
    </message>
    <message>
      <source>Everyone is ready.</source>
      <translation>Tout le monde est prêt.</translation>
    </message>
    <message>
      <source>Tonight’s scores: {scores}</source>
      <translation>Scores de ce soir : {scores}</translation>
    </message>
    <message>
      <source>, </source>
      <translation>, </translation>
    </message>
    <message>
      <source>{names} ({mode}): {score} of {perfect} after {turns}. {ending}</source>
      <translation>{names} ({mode}) : {score} sur {perfect} après {turns}. {ending}</translation>
    </message>
    <message>
      <source>{count} turn</source>
      <translation>{count} tour</translation>
    </message>
    <message>
      <source>{count} turns</source>
      <translation>{count} tours</translation>
    </message>
    <message>
      <source>Line {line}, column {column}</source>
      <translation>Ligne {line}, colonne {column}</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>Tour {turn}</translation>
    </message>
    <message>
      <source>Turn {turn}, at {keys}</source>
      <translation>Tour {turn}, à {keys}</translation>
    </message>
    <message>
      <source>At {keys}</source>
      <translation>À {keys}</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place} : {cause}</translation>
    </message>
    <message>
      <source>the file can't be read ({reason}).</source>
      <translation>le fichier est illisible ({reason}).</translation>
    </message>
    <message>
      <source>the JSON breaks at `{found}`. Check its commas, brackets and double quotes.</source>
      <translation>le JSON est invalide à `{found}`. Vérifie ses virgules, crochets et guillemets doubles.</translation>
    </message>
    <message>
      <source>"{key}" is missing.</source>
      <translation>il manque "{key}".</translation>
    </message>
    <message>
      <source>this must be {wanted}, not {found}.</source>
      <translation>il faut ici {wanted}, et non {found}.</translation>
    </message>
    <message>
      <source>this must be from {low} to {high}, not {found}.</source>
      <translation>il faut ici de {low} à {high}, et non {found}.</translation>
    </message>
    <message>
      <source>this is also given as {other}, with another value. Keep one.</source>
      <translation>ceci figure aussi sous {other}, avec une autre valeur. N’en garde qu’une.</translation>
    </message>
    <message>
      <source>this file is version {version}, from a newer Fireworks. Update Fireworks to open it.</source>
      <translation>ce fichier est en version {version}, d’un Fireworks plus récent. Mets Fireworks à jour pour l’ouvrir.</translation>
    </message>
    <message>
      <source>Fireworks doesn’t play the variant "{name}".</source>
      <translation>Fireworks ne joue pas la variante « {name} ».</translation>
    </message>
    <message>
      <source>Fireworks doesn't play with the option {option}.</source>
      <translation>Fireworks ne joue pas avec l’option {option}.</translation>
    </message>
    <message>
      <source>a game takes {low} to {high} players, not {count}.</source>
      <translation>une partie se joue de {low} à {high} joueurs, pas à {count}.</translation>
    </message>
    <message>
      <source>{deed}, but {reason}.</source>
      <translation>{deed}, mais {reason}.</translation>
    </message>
    <message>
      <source>this move needs the option {option}, which Fireworks doesn't play with.</source>
      <translation>ce coup exige l’option {option}, avec laquelle Fireworks ne joue pas.</translation>
    </message>
    <message>
      <source>there is no such file.</source>
      <translation>ce fichier n’existe pas.</translation>
    </message>
    <message>
      <source>this is a folder, not a game file.</source>
      <translation>c’est un dossier, pas un fichier de partie.</translation>
    </message>
    <message>
      <source>this is too big for a game file: the limit is {size} MiB.</source>
      <translation>c’est trop gros pour un fichier de partie : la limite est de {size} Mio.</translation>
    </message>
    <message>
      <source>brackets are nested more than {depth} deep.</source>
      <translation>les crochets sont imbriqués sur plus de {depth} niveaux.</translation>
    </message>
    <message>
      <source>this can’t be read as text. If it is a game file, save it as UTF-8.</source>
      <translation>ceci ne se lit pas comme du texte. Si c’est un fichier de partie, enregistre-le en UTF-8.</translation>
    </message>
    <message>
      <source>the file is empty.</source>
      <translation>le fichier est vide.</translation>
    </message>
    <message>
      <source>the file is cut short: something that it opens is never closed.</source>
      <translation>le fichier est tronqué : un élément ouvert n’est jamais fermé.</translation>
    </message>
    <message>
      <source>more text follows the game. A file holds one game.</source>
      <translation>du texte suit la partie. Un fichier contient une seule partie.</translation>
    </message>
    <message>
      <source>this is not a game file, which is one object with "players", "deck" and "actions".</source>
      <translation>ce n’est pas un fichier de partie, soit un objet avec "players", "deck" et "actions".</translation>
    </message>
    <message>
      <source>this is given twice, with different values. Keep one.</source>
      <translation>ceci figure deux fois, avec des valeurs différentes. N’en garde qu’une.</translation>
    </message>
    <message>
      <source>"deck" is missing. A seed is not enough: the file must list its cards.</source>
      <translation>il manque "deck". Une graine ne suffit pas : le fichier doit lister ses cartes.</translation>
    </message>
    <message>
      <source>this link is cut short. Copy the whole of it again.</source>
      <translation>ce lien est tronqué. Recopie-le en entier.</translation>
    </message>
    <message>
      <source>this link is cut short or changed, and holds no whole game. Copy it again.</source>
      <translation>ce lien est tronqué ou modifié, et ne contient pas de partie entière. Recopie-le.</translation>
    </message>
    <message>
      <source>this link only names a game that is stored on hanab.live. Open it there, type /copy in the replay’s chat, and paste what that copies.</source>
      <translation>ce lien désigne seulement une partie stockée sur hanab.live. Ouvre-la là-bas, tape /copy dans le chat du replay et colle ce qui est copié.</translation>
    </message>
    <message>
      <source>a link can’t hold larger or smaller hands. Export a file instead.</source>
      <translation>un lien ne peut pas contenir de mains plus grandes ou plus petites. Exporte plutôt un fichier.</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>un objet</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>une liste</translation>
    </message>
    <message>
      <source>text</source>
      <translation>du texte</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>un entier</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true ou false</translation>
    </message>
    <message>
      <source>0 to 5, "play", "discard", "colorClue", "rankClue", "clue" or "gameOver"</source>
      <translation>0 à 5, "play", "discard", "colorClue", "rankClue", "clue" ou "gameOver"</translation>
    </message>
    <message>
      <source>"color" or "rank"</source>
      <translation>"color" ou "rank"</translation>
    </message>
    <message>
      <source>"none", "basic", "finesses" or "all"</source>
      <translation>"none", "basic", "finesses" ou "all"</translation>
    </message>
    <message>
      <source>these are not the {count} cards of "{variant}".</source>
      <translation>ce ne sont pas les {count} cartes de "{variant}".</translation>
    </message>
    <message>
      <source>Missing: {cards}.</source>
      <translation>Il manque : {cards}.</translation>
    </message>
    <message>
      <source>Extra: {cards}.</source>
      <translation>En trop : {cards}.</translation>
    </message>
    <message>
      <source>{face}</source>
      <translation>{face}</translation>
    </message>
    <message>
      <source>{face} ({count} copies)</source>
      <translation>{face} ({count} exemplaires)</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>et {count} de plus</translation>
    </message>
    <message>
      <source>{name} plays card {card}</source>
      <translation>{name} joue la carte {card}</translation>
    </message>
    <message>
      <source>{name} discards card {card}</source>
      <translation>{name} défausse la carte {card}</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>place {seat}</translation>
    </message>
    <message>
      <source>{name} gives {to} a hint about {topic}</source>
      <translation>{name} indique « {topic} » à {to}</translation>
    </message>
    <message>
      <source>the game is already over</source>
      <translation>la partie est déjà finie</translation>
    </message>
    <message>
      <source>it is not their turn</source>
      <translation>ce n’est pas son tour</translation>
    </message>
    <message>
      <source>that card is not in their hand</source>
      <translation>cette carte n’est pas dans sa main</translation>
    </message>
    <message>
      <source>these rules allow no discard at {count} hint tokens</source>
      <translation>ces règles interdisent de défausser avec {count} jetons d’indice</translation>
    </message>
    <message>
      <source>no hint token is left</source>
      <translation>il ne reste aucun jeton d’indice</translation>
    </message>
    <message>
      <source>nobody may hint themselves</source>
      <translation>personne ne peut se donner un indice</translation>
    </message>
    <message>
      <source>there is no such seat</source>
      <translation>cette place n’existe pas</translation>
    </message>
    <message>
      <source>no hint may name that in this mode</source>
      <translation>aucun indice ne peut nommer cela dans ce mode</translation>
    </message>
    <message>
      <source>it touches no card</source>
      <translation>cela ne touche aucune carte</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (toi)</translation>
    </message>
    <message>
      <source>You discarded {face}.</source>
      <translation>Tu as défaussé le {face}.</translation>
    </message>
    <message>
      <source>{name} discarded {face}.</source>
      <translation>{name} a défaussé le {face}.</translation>
    </message>
    <message>
      <source>You tried {face}: a bomb!</source>
      <translation>Tu as tenté le {face} : bombe !</translation>
    </message>
    <message>
      <source>{name} tried {face}: a bomb!</source>
      <translation>{name} a tenté le {face} : bombe !</translation>
    </message>
    <message>
      <source>You finished a stack with {face}!</source>
      <translation>Tu as fini une pile avec le {face} !</translation>
    </message>
    <message>
      <source>{name} finished a stack with {face}!</source>
      <translation>{name} a fini une pile avec le {face} !</translation>
    </message>
    <message>
      <source>You played {face}.</source>
      <translation>Tu as joué le {face}.</translation>
    </message>
    <message>
      <source>{name} played {face}.</source>
      <translation>{name} a joué le {face}.</translation>
    </message>
    <message>
      <source>You told {to}</source>
      <translation>Toi à {to}</translation>
    </message>
    <message>
      <source>{name} told you</source>
      <translation>{name} à toi</translation>
    </message>
    <message>
      <source>{name} told {to}</source>
      <translation>{name} à {to}</translation>
    </message>
    <message>
      <source>You discarded</source>
      <translation>Tu défausses</translation>
    </message>
    <message>
      <source>{name} discarded</source>
      <translation>{name} défausse</translation>
    </message>
    <message>
      <source>You played</source>
      <translation>Tu joues</translation>
    </message>
    <message>
      <source>{name} played</source>
      <translation>{name} joue</translation>
    </message>
    <message>
      <source>You misplayed</source>
      <translation>Tu rates</translation>
    </message>
    <message>
      <source>{name} misplayed</source>
      <translation>{name} rate</translation>
    </message>
    <message>
      <source>Your last turn, {name}</source>
      <translation>Ton dernier tour, {name}</translation>
    </message>
    <message>
      <source>Your turn, {name}</source>
      <translation>À toi, {name}</translation>
    </message>
    <message>
      <source>{name}’s turn</source>
      <translation>À {name} de jouer</translation>
    </message>
    <message>
      <source>You told {to} about {topic} ({cards}).</source>
      <translation>Tu as indiqué « {topic} » à {to} ({cards}).</translation>
    </message>
    <message>
      <source>{name} told you about {topic} ({cards}).</source>
      <translation>{name} t’a indiqué « {topic} » ({cards}).</translation>
    </message>
    <message>
      <source>{name} told {to} about {topic} ({cards}).</source>
      <translation>{name} a indiqué « {topic} » à {to} ({cards}).</translation>
    </message>
    <message>
      <source>{name}’s bot</source>
      <translation>Le bot de {name}</translation>
    </message>
    <message>
      <source>last turn</source>
      <translation>dernier tour</translation>
    </message>
    <message>
      <source>{count} turns left</source>
      <translation>encore {count} tours</translation>
    </message>
    <message>
      <source>Your card {place}</source>
      <translation>Ta carte {place}</translation>
    </message>
    <message>
      <source>{name}’s card {place}</source>
      <translation>Carte {place} de {name}</translation>
    </message>
    <message>
      <source>{text}.</source>
      <translation>{text}.</translation>
    </message>
    <message>
      <source>Told: {told}.</source>
      <translation>Connu : {told}.</translation>
    </message>
    <message>
      <source>A hint has just touched it.</source>
      <translation>Un indice vient de la toucher.</translation>
    </message>
    <message>
      <source>A hint has touched it.</source>
      <translation>Un indice l’a touchée.</translation>
    </message>
    <message>
      <source>{name} knows: {told}.</source>
      <translation>{name} sait : {told}.</translation>
    </message>
    <message>
      <source>It could be any card.</source>
      <translation>Ce peut être n’importe quelle carte.</translation>
    </message>
    <message>
      <source>You know: {told}.</source>
      <translation>Tu sais : {told}.</translation>
    </message>
    <message>
      <source>It is the chop: the card that is expected to be discarded next.</source>
      <translation>C’est le chop : la carte qui devrait être défaussée en premier.</translation>
    </message>
    <message>
      <source>{suit} stack: complete.</source>
      <translation>Pile {suit} : finie.</translation>
    </message>
    <message>
      <source>{suit} stack: empty, needs a 1.</source>
      <translation>Pile {suit} : vide, attend un 1.</translation>
    </message>
    <message>
      <source>{suit} stack: at {top}, needs a {next}.</source>
      <translation>Pile {suit} : à {top}, attend un {next}.</translation>
    </message>
    <message>
      <source>Hint tokens: {count} of {most}.</source>
      <translation>Jetons d’indice : {count} sur {most}.</translation>
    </message>
    <message>
      <source>Bombs exploded: {count} of {most}.</source>
      <translation>Bombes explosées : {count} sur {most}.</translation>
    </message>
    <message>
      <source>The deck is empty: {turns}.</source>
      <translation>La pioche est vide : {turns}.</translation>
    </message>
    <message>
      <source>Deck: {count} card.</source>
      <translation>Pioche : {count} carte.</translation>
    </message>
    <message>
      <source>Deck: {count} cards.</source>
      <translation>Pioche : {count} cartes.</translation>
    </message>
    <message>
      <source>{suit} discards: none.</source>
      <translation>Défausse en {suit} : aucune.</translation>
    </message>
    <message>
      <source>Discarded: {cards}.</source>
      <translation>Défaussées : {cards}.</translation>
    </message>
    <message>
      <source>Only one {face} is left.</source>
      <translation>Il ne reste qu’un {face}.</translation>
    </message>
    <message>
      <source>The last {face} is gone, so its stack can’t be finished.</source>
      <translation>Il n’y a plus de {face} : sa pile ne sera jamais finie.</translation>
    </message>
    <message>
      <source>Numbers left in the hands and the deck: {counts}.</source>
      <translation>Chiffres qui restent dans les mains et la pioche : {counts}.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>néant</translation>
    </message>
    <message>
      <source>Counted: it surely fits.</source>
      <translation>Calcul : jouable à coup sûr.</translation>
    </message>
    <message>
      <source>Counted: it is surely useless.</source>
      <translation>Calcul : inutile à coup sûr.</translation>
    </message>
    <message>
      <source>Counted: the chance that it fits is {chance}.</source>
      <translation>Calcul : {chance} de chances d’être jouable.</translation>
    </message>
    <message>
      <source>By the hints and every card in sight, it is one of: {faces}.</source>
      <translation>D’après les indices et toutes les cartes visibles, c’est l’une de celles-ci : {faces}.</translation>
    </message>
    <message>
      <source>Turn {turn}: touched by a hint about {topic}.</source>
      <translation>Tour {turn} : touchée par l’indice « {topic} ».</translation>
    </message>
    <message>
      <source>Turn {turn}: missed by a hint about {topic}.</source>
      <translation>Tour {turn} : non touchée par l’indice « {topic} ».</translation>
    </message>
    <message>
      <source>not {options}</source>
      <translation>pas {options}</translation>
    </message>
    <message>
      <source>{told} (turn {turn})</source>
      <translation>{told} (tour {turn})</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>Le jeu</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Indices</translation>
    </message>
    <message>
      <source>Aids</source>
      <translation>Aides</translation>
    </message>
    <message>
      <source>Decks and rules</source>
      <translation>Jeux et règles</translation>
    </message>
    <message>
      <source>Conventions</source>
      <translation>Conventions</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>Bots</translation>
    </message>
    <message>
      <source>You are one team, and nobody may say what they see. Build a stack for each suit, from 1 up to 5, and score a point for each card. A suit has three 1s, two 2s, two 3s, two 4s and a single 5.</source>
      <translation>Vous formez une équipe, et personne ne peut dire ce qu’il voit. Montez une pile par couleur, de 1 à 5 : chaque carte vaut un point. Une couleur a trois 1, deux 2, deux 3, deux 4 et un seul 5.</translation>
    </message>
    <message>
      <source>Fireworks is the card game Hanabi.</source>
      <translation>Fireworks, c’est le jeu de cartes Hanabi.</translation>
    </message>
    <message>
      <source>They lie below their stack. Bright: one copy is left, so take care of it. Dim: no harm done. Struck out: none is left, so the stack stops short.</source>
      <translation>Les cartes sont sous leur pile. Vive : il reste un exemplaire, prends-en soin. Pâle : rien de grave. Barrée : il n’en reste aucun, la pile restera inachevée.</translation>
    </message>
    <message>
      <source>Pick a teammate’s card, then its colour or its number. Every match in that hand stands up. It costs one of the 8 hint tokens.</source>
      <translation>Choisis la carte d’un équipier, puis sa couleur ou son chiffre. Toutes les cartes correspondantes de sa main se lèvent. Cela coûte un des 8 jetons d’indice.</translation>
    </message>
    <message>
      <source>Pick one of your cards. If it is next for its stack, it scores. If not, a bomb explodes.</source>
      <translation>Choisis une de tes cartes. Si c’est la suivante de sa pile, elle marque un point. Sinon, une bombe explose.</translation>
    </message>
    <message>
      <source>Pick one of your cards and lose it for good. The team earns a hint token back.</source>
      <translation>Choisis une de tes cartes et perds-la pour de bon. L’équipe regagne un jeton d’indice.</translation>
    </message>
    <message>
      <source>The game ends at once when the third bomb explodes, when every stack is complete, or when every card that a stack needs next is lost. Otherwise, once the last card is drawn, everyone has one more turn.</source>
      <translation>La partie s’arrête dès que la troisième bombe explose, que toutes les piles sont finies, ou que toutes les cartes attendues par les piles sont perdues. Sinon, une fois la dernière carte piochée, chacun joue encore une fois.</translation>
    </message>
    <message>
      <source>After a play or a discard you draw a card, which enters on the left. You can also drag a card to the stacks, or to the bin that appears under the discards.</source>
      <translation>Après avoir joué ou défaussé, tu pioches une carte, qui entre à gauche. Tu peux aussi faire glisser une carte vers les piles, ou vers la corbeille qui apparaît sous la défausse.</translation>
    </message>
    <message>
      <source>After each move a curtain covers the hands. Pass the computer on, and let the next player lift it. Esc covers the table at any time.</source>
      <translation>Après chaque coup, un rideau cache les mains. Passe l’ordinateur et laisse le joueur suivant le lever. Échap cache la table à tout moment.</translation>
    </message>
    <message>
      <source>You see every hand but your own</source>
      <translation>Tu vois toutes les mains sauf la tienne</translation>
    </message>
    <message>
      <source>On your turn, do one thing</source>
      <translation>À ton tour, fais une seule chose</translation>
    </message>
    <message>
      <source>Give a hint</source>
      <translation>Donner un indice</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>Jouer une carte</translation>
    </message>
    <message>
      <source>Discard a card</source>
      <translation>Défausser une carte</translation>
    </message>
    <message>
      <source>The discards</source>
      <translation>La défausse</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>La fin</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Ta main</translation>
    </message>
    <message>
      <source>Sharing one computer</source>
      <translation>Partager un ordinateur</translation>
    </message>
    <message>
      <source>It stands up, has a rim, and shows what it was told. Sparks mark the newest hint.</source>
      <translation>Elle dépasse, a un bord et montre ce qui a été dit. Les étincelles marquent le dernier indice.</translation>
    </message>
    <message>
      <source>What it can’t be is struck out. The second card is neither red nor a 3.</source>
      <translation>Ce qu’elle ne peut pas être est barré. La deuxième carte n’est ni rouge ni un 3.</translation>
    </message>
    <message>
      <source>Its foot shows what they have been told. Hold the mouse or E on a hand to see it as they do.</source>
      <translation>En bas, ce qu’on lui a dit. Maintiens la souris ou E sur une main pour la voir comme son propriétaire.</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. If the red stack is at 2 and a teammate points at one red card, it is very likely the red 3. If they point at a 5 that you were about to discard, they mean: keep it.</source>
      <translation>Il y a trop peu de jetons pour tout dire. Si la pile rouge est à 2 et qu’un équipier désigne une carte rouge, c’est très probablement le 3 rouge. S’il désigne un 5 que tu allais défausser, il veut dire : garde-le.</translation>
    </message>
    <message>
      <source>If your team has had tokens and time, and has said nothing about your oldest card, you can probably spare it.</source>
      <translation>Si ton équipe a eu des jetons et du temps sans rien dire de ta plus ancienne carte, tu peux sans doute t’en passer.</translation>
    </message>
    <message>
      <source>A hinted card</source>
      <translation>Une carte avec indice</translation>
    </message>
    <message>
      <source>A card that a hint missed</source>
      <translation>Une carte manquée par un indice</translation>
    </message>
    <message>
      <source>A teammate’s card</source>
      <translation>La carte d’un équipier</translation>
    </message>
    <message>
      <source>A hint says more than its words</source>
      <translation>Un indice en dit plus que ses mots</translation>
    </message>
    <message>
      <source>Why this hint, and why now?</source>
      <translation>Pourquoi cet indice, et pourquoi maintenant ?</translation>
    </message>
    <message>
      <source>Silence speaks too</source>
      <translation>Le silence parle aussi</translation>
    </message>
    <message>
      <source>Right-click any card to write on it, or to cross out what you think it isn’t. Type “r2” to draw a red 2 as your guess. Only you see your notes until the game is over.</source>
      <translation>Fais un clic droit sur une carte pour écrire dessus ou barrer ce qu’elle n’est sans doute pas. « r2 » dessine un 2 rouge comme supposition. Personne d’autre ne voit tes notes avant la fin.</translation>
    </message>
    <message>
      <source>The chance that your card can be played now, from its hints and the cards that you see.</source>
      <translation>La probabilité que ta carte soit jouable, d’après ses indices et les cartes que tu vois.</translation>
    </message>
    <message>
      <source>The arrow with a bin points at each player’s oldest unhinted card, which usually goes first.</source>
      <translation>La flèche à corbeille montre la plus ancienne carte sans indice de chacun, qui part d’habitude en premier.</translation>
    </message>
    <message>
      <source>“!” is the last copy of a card that you need. “×” can never be played.</source>
      <translation>« ! » est le dernier exemplaire d’une carte utile. « × » ne sera jamais jouable.</translation>
    </message>
    <message>
      <source>Three short notes mark a card. “f” (finessed): it is to be played without a hint. “cm” (chop moved): it is to be kept, so the arrow passes over it. “kt” (known trash): it is useless.</source>
      <translation>Trois notes brèves marquent une carte. « f » (finesse) : à jouer sans indice. « cm » (chop déplacé) : à garder, la flèche la saute. « kt » (inutile à coup sûr) : elle ne sert plus.</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message>
      <source>More aids, to switch on in Preferences</source>
      <translation>D’autres aides, dans les Préférences</translation>
    </message>
    <message>
      <source>Will it fit?</source>
      <translation>Est-elle jouable ?</translation>
    </message>
    <message>
      <source>What goes next?</source>
      <translation>Laquelle partira ?</translation>
    </message>
    <message>
      <source>Precious or useless?</source>
      <translation>Précieuse ou inutile ?</translation>
    </message>
    <message>
      <source>Marks for experts</source>
      <translation>Marques pour experts</translation>
    </message>
    <message>
      <source>No hint may name wildcards, but every colour hint touches them. A card touched by red is red or a wildcard. Touched by two colours, it is a wildcard. Missed by any colour, it is not.</source>
      <translation>Aucun indice ne peut nommer les jokers, mais tout indice de couleur les touche. Une carte touchée par rouge est rouge ou joker. Touchée par deux couleurs, c’est un joker. Manquée par une couleur, ce n’en est pas un.</translation>
    </message>
    <message>
      <source>There are decks of three to six suits, with odd suits that every colour touches, or every number, or none. Where every number touches pink, a card touched by 3 is a 3 or any pink. A struck number with a small suit at its corner is ruled out for every suit but that one.</source>
      <translation>Il y a des jeux de trois à six couleurs, dont des spéciales que touche toute couleur, tout chiffre, ou aucun. Si tout chiffre touche le rose, une carte touchée par 3 est un 3 ou n’importe quel rose. Un chiffre barré avec une petite couleur au coin est exclu pour toutes les couleurs sauf celle-là.</translation>
    </message>
    <message>
      <source>By Fireworks rules you may discard even with all 8 hint tokens, finishing a stack earns nothing, and the third bomb leaves your score standing. Tabletop rules, from the boxed game, have all three the other way. Choose under “Change…” before the deal.</source>
      <translation>Avec les règles Fireworks, tu peux défausser même avec les 8 jetons d’indice, finir une pile ne rapporte rien, et la troisième bombe laisse ton score intact. Les règles d’origine, celles de la boîte, inversent ces trois points. Choisis sous « Modifier… » avant la donne.</translation>
    </message>
    <message>
      <source>Two or three players hold five cards each, four or five hold four, and six hold three. You can make the hands one card larger or smaller.</source>
      <translation>À deux ou trois, chacun a cinq cartes ; à quatre ou cinq, quatre ; à six, trois. Tu peux ajouter ou retirer une carte aux mains.</translation>
    </message>
    <message>
      <source>Telling a wildcard</source>
      <translation>Reconnaître un joker</translation>
    </message>
    <message>
      <source>More decks</source>
      <translation>Autres jeux</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Règles maison</translation>
    </message>
    <message>
      <source>Size of the hands</source>
      <translation>Taille des mains</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean, and you can play without any. Choose a set under “Change…” before the deal. Each set includes those above it, and the Help menu has lessons. The pictures show your own hand, with its oldest card on the right.</source>
      <translation>Les conventions fixent le sens des indices, et on peut jouer sans. Choisis un ensemble sous « Modifier… » avant la donne. Chacun comprend les précédents, et le menu Aide a des leçons. Les images montrent ta main, la plus ancienne carte à droite.</translation>
    </message>
    <message>
      <source>A hint that touches no new card is usually about the newest card that it touches. But if it shows that a card you were about to play doesn’t fit, it only stops you.</source>
      <translation>Un indice qui ne touche aucune nouvelle carte vise en général la plus récente qu’il touche. Mais s’il montre qu’une carte que tu allais jouer n’est pas jouable, il sert seulement à t’arrêter.</translation>
    </message>
    <message>
      <source>A hint that repeats what you know only passes the turn if its giver should not discard. That is so with all 8 tokens, with no chop, near the end of the game, or when the last move may have left a last copy on their chop.</source>
      <translation>Un indice qui répète ce que tu sais ne fait que passer le tour si son auteur ne devrait pas défausser. C’est le cas avec les 8 jetons, sans chop, vers la fin de la partie, ou si le dernier coup a pu laisser un dernier exemplaire sur son chop.</translation>
    </message>
    <message>
      <source>Answer a prompt or a finesse as soon as your card fits. You may put it off only to give a hint about the next player’s chop, or to play a hinted card or another answer. If it could be a bluff, don’t put it off at all. A hint about 5s never asks for either.</source>
      <translation>Réponds à un prompt ou à une finesse dès que ta carte est jouable. Tu ne peux attendre que pour donner un indice sur le chop du joueur suivant, jouer une carte indiquée ou répondre à un autre. Si ce peut être un bluff, n’attends pas. Un indice sur les 5 ne demande jamais ni l’un ni l’autre.</translation>
    </message>
    <message>
      <source>One more mistake would end the game, so earlier hints now mean only what they said, and a hinted card may be useless. A new hint is either a save or for a card that fits at once. Of the other conventions, only the chop, focus and warnings remain.</source>
      <translation>Une erreur de plus finirait la partie : les anciens indices ne disent donc plus que leurs mots, et une carte indiquée peut être inutile. Un nouvel indice est un sauvetage, ou vise une carte jouable tout de suite. Pour le reste, seuls demeurent le chop, la carte visée et les alertes.</translation>
    </message>
    <message>
      <source>Say more with each hint</source>
      <translation>En dire plus à chaque indice</translation>
    </message>
    <message>
      <source>A hint with no new card</source>
      <translation>Un indice sans nouvelle carte</translation>
    </message>
    <message>
      <source>Passing the turn</source>
      <translation>Passer son tour</translation>
    </message>
    <message>
      <source>When to answer</source>
      <translation>Quand répondre</translation>
    </message>
    <message>
      <source>After two bombs</source>
      <translation>Après deux bombes</translation>
    </message>
    <message>
      <source>If you come from hanab.live</source>
      <translation>Si tu viens de hanab.live</translation>
    </message>
    <message>
      <source>A Trash Push works anywhere in the hand, so there is no Trash Chop Move.</source>
      <translation>Un Trash Push vaut n’importe où dans la main : il n’y a donc pas de Trash Chop Move.</translation>
    </message>
    <message>
      <source>There is no Double Finesse, Layered Finesse or Self-Finesse.</source>
      <translation>Il n’y a ni Double Finesse, ni Layered Finesse, ni Self-Finesse.</translation>
    </message>
    <message>
      <source>Only the chop can be saved, so a 5 Stall may be taken for a play hint.</source>
      <translation>Seul le chop peut être sauvé : un 5 Stall peut donc passer pour un indice de jeu.</translation>
    </message>
    <message>
      <source>The player who is warned by a Scream Discard may still discard on that turn.</source>
      <translation>La personne alertée par un Scream Discard peut quand même défausser à ce tour.</translation>
    </message>
    <message>
      <source>Start with this one. Its hints are plain: play this card, keep that one, or don’t play that. It still understands any conventions that you choose.</source>
      <translation>Commence par lui. Ses indices sont simples : joue cette carte, garde celle-là, ou ne la joue pas. Il comprend quand même les conventions que tu choisis.</translation>
    </message>
    <message>
      <source>It scores more. It counts cards, and gives cleverer hints if you choose conventions.</source>
      <translation>Il marque plus de points. Il compte les cartes et donne des indices plus fins si tu choisis des conventions.</translation>
    </message>
    <message>
      <source>With no conventions, a bot starts carefully and learns how you play. It does the same if you ignore three clear hints to play a card.</source>
      <translation>Sans conventions, un bot commence prudemment et apprend comment tu joues. Il fait de même si tu ignores trois indices clairs de jouer une carte.</translation>
    </message>
    <message>
      <source>A bot sees only what a player would. After the game, the replay gives the reason for each of its moves.</source>
      <translation>Un bot ne voit que ce que verrait un joueur. Après la partie, la relecture donne la raison de chacun de ses coups.</translation>
    </message>
    <message>
      <source>Both bots</source>
      <translation>Les deux bots</translation>
    </message>
    <message>
      <source>They adapt to you</source>
      <translation>Ils s’adaptent à toi</translation>
    </message>
    <message>
      <source>They never peek</source>
      <translation>Ils ne trichent jamais</translation>
    </message>
    <message>
      <source>your best together</source>
      <translation>votre meilleure partie</translation>
    </message>
    <message>
      <source>{count} chance missed</source>
      <translation>{count} occasion manquée</translation>
    </message>
    <message>
      <source>{count} chances missed</source>
      <translation>{count} occasions manquées</translation>
    </message>
    <message>
      <source>all that the deal allowed</source>
      <translation>le maximum possible</translation>
    </message>
    <message>
      <source>no chance missed</source>
      <translation>aucune occasion manquée</translation>
    </message>
    <message>
      <source>One game so far, with a score of {best}</source>
      <translation>Une seule partie, avec un score de {best}</translation>
    </message>
    <message>
      <source>Best {best} · average {average} · {count} games</source>
      <translation>Record {best} · moyenne {average} · {count} parties</translation>
    </message>
    <message>
      <source>Your scores</source>
      <translation>Vos scores</translation>
    </message>
    <message>
      <source>No clear rise or fall yet</source>
      <translation>Pas encore de tendance nette</translation>
    </message>
    <message>
      <source>Your scores are climbing</source>
      <translation>Vos scores montent</translation>
    </message>
    <message>
      <source>Average {after}, up from {before}</source>
      <translation>Moyenne de {after}, contre {before} avant</translation>
    </message>
    <message>
      <source>Your scores have dipped</source>
      <translation>Vos scores ont baissé</translation>
    </message>
    <message>
      <source>Average {after}, down from {before}</source>
      <translation>Moyenne de {after}, contre {before} avant</translation>
    </message>
    <message>
      <source>What the deal allowed is not known yet.</source>
      <translation>On ne sait pas encore ce que la donne permettait.</translation>
    </message>
    <message>
      <source>What the deal allowed. You scored {percent}% of it.</source>
      <translation>Ce que la donne permettait. Atteint à {percent} %.</translation>
    </message>
    <message>
      <source>Reviewing your games: {count} to go…</source>
      <translation>Analyse de tes parties : encore {count}…</translation>
    </message>
    <message>
      <source>Finish a game of your own to find out.</source>
      <translation>Termine une partie pour le savoir.</translation>
    </message>
    <message>
      <source>Not a point was lost.</source>
      <translation>Pas un point de perdu.</translation>
    </message>
    <message>
      <source>Points lost in your last game</source>
      <translation>Perdus dans ta dernière partie</translation>
    </message>
    <message>
      <source>Points lost in your last {count} games</source>
      <translation>Perdus dans tes {count} dernières parties</translation>
    </message>
    <message>
      <source>{name}, once</source>
      <translation>{name}, une fois</translation>
    </message>
    <message>
      <source>{name}, {count} times</source>
      <translation>{name}, {count} fois</translation>
    </message>
    <message>
      <source>Only random deals count, played to the end with no take-back, change of seat or suggested move.</source>
      <translation>Seules comptent les donnes au hasard, jouées jusqu’au bout sans coup annulé, place reprise ni coup suggéré.</translation>
    </message>
    <message>
      <source>Practise saving</source>
      <translation>Travailler le sauvetage</translation>
    </message>
    <message>
      <source>Practise hinting</source>
      <translation>Travailler les indices</translation>
    </message>
    <message>
      <source>Practise when to play</source>
      <translation>Travailler le jeu</translation>
    </message>
    <message>
      <source>Practise discarding</source>
      <translation>Travailler la défausse</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Retour</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Ada</source>
      <translation>Ada</translation>
    </message>
    <message>
      <source>Ben</source>
      <translation>Ben</translation>
    </message>
    <message>
      <source>You and {name} are one team. Together you build a stack of each colour, from 1 up to 5. The catch: you see {name}’s cards, but never your own.</source>
      <translation>{name} et toi faites équipe. Ensemble, vous montez une pile par couleur, de 1 à 5. Le hic : tu vois les cartes que tient {name}, jamais les tiennes.</translation>
    </message>
    <message>
      <source>{name}’s hint: the card with a bright rim is a 1, and a struck 1 means “not a 1”. A 1 starts a stack.</source>
      <translation>Indice de {name} : la carte au bord clair est un 1, et un 1 barré veut dire « pas un 1 ». Un 1 ouvre une pile.</translation>
    </message>
    <message>
      <source>The red 1 starts the red stack, and scores a point. You drew a new card, which came in on the left.</source>
      <translation>Le 1 rouge ouvre la pile rouge et marque un point. Tu as pioché une carte, arrivée à gauche.</translation>
    </message>
    <message>
      <source>{name} said only “red”. But why that card, and why now? Red needs a 2.</source>
      <translation>{name} a seulement dit « rouge ». Mais pourquoi cette carte, et maintenant ? Le rouge attend un 2.</translation>
    </message>
    <message>
      <source>It was the red 2! A hint says more than its words: a card that a teammate points at is usually one to play.</source>
      <translation>C’était le 2 rouge ! Un indice en dit plus que ses mots : une carte désignée est en général à jouer.</translation>
    </message>
    <message>
      <source>Now you give a hint. {name} holds two 1s, and doesn’t know it.</source>
      <translation>À toi de donner un indice. {name} a deux 1 et ne le sait pas.</translation>
    </message>
    <message>
      <source>A hint names one colour or one number, and marks every card that matches. It costs one of the team’s 8 hint tokens.</source>
      <translation>Un indice nomme une couleur ou un chiffre, et marque toutes les cartes concernées. Il coûte un des 8 jetons d’indice.</translation>
    </message>
    <message>
      <source>A discard earns a token back. The safest to lose is your oldest card with no bright rim.</source>
      <translation>Défausser rend un jeton. Ta plus ancienne carte sans bord clair est la moins risquée.</translation>
    </message>
    <message>
      <source>You have a token back, and the white 3 is gone for good. No harm done: each colour has three 1s, and two each of 2, 3 and 4.</source>
      <translation>Tu regagnes un jeton, et le 3 blanc est perdu. Rien de grave : chaque couleur a trois 1, et les 2, 3 et 4 en double.</translation>
    </message>
    <message>
      <source>What if a card doesn’t fit? Just this once, play one without a hint.</source>
      <translation>Et si une carte n’est pas jouable ? Pour une fois, joues-en une sans indice.</translation>
    </message>
    <message>
      <source>The blue 4 didn’t fit, so it is lost and a bomb exploded. The third bomb ends the game, so play only when you have a reason.</source>
      <translation>Le 4 bleu n’était pas jouable : il est perdu et une bombe a explosé. La troisième finit la partie, alors ne joue pas sans raison.</translation>
    </message>
    <message>
      <source>{name} may discard the white 5 next. It is a last copy: each colour has one 5.</source>
      <translation>{name} risque de défausser le 5 blanc. C’est un dernier exemplaire : chaque couleur n’a qu’un 5.</translation>
    </message>
    <message>
      <source>This hint means “keep it”. Lose a last copy, and its stack can never be finished. Now let’s skip ahead to the last round.</source>
      <translation>Cet indice veut dire « garde-la ». Sans son dernier exemplaire, une pile ne sera jamais finie. Passons au dernier tour de table.</translation>
    </message>
    <message>
      <source>We skipped many turns, and you have just drawn the last card. Once the deck is empty, everyone has one more turn.</source>
      <translation>Bien des tours plus tard, tu viens de piocher la dernière carte. Quand la pioche est vide, chacun joue encore une fois.</translation>
    </message>
    <message>
      <source>{name} points at a 5. This is your last turn, so it can only mean: play it.</source>
      <translation>{name} désigne un 5. C’est ton dernier tour, donc cela veut dire : joue-le.</translation>
    </message>
    <message>
      <source>That’s the game! The score is the number of cards on the stacks, and 25 is perfect. You are ready to play.</source>
      <translation>Et voilà ! Le score est le nombre de cartes sur les piles, et 25 est parfait. À toi de jouer.</translation>
    </message>
    <message>
      <source>Wildcards are a sixth suit. No hint may name them, but every colour hint touches them.</source>
      <translation>Les jokers forment une sixième pile. Aucun indice ne les nomme, mais tout indice de couleur les touche.</translation>
    </message>
    <message>
      <source>{name} said “red”, and marked two of your cards. Each is red or a wildcard, and you can’t yet tell which.</source>
      <translation>{name} a dit « rouge » et marqué deux de tes cartes. Chacune est rouge ou joker, sans que tu puisses trancher.</translation>
    </message>
    <message>
      <source>{name}’s wildcard 1 fits. Any of the five colours would touch it: try blue.</source>
      <translation>{name} a un 1 joker jouable. Chacune des cinq couleurs le toucherait : essaie le bleu.</translation>
    </message>
    <message>
      <source>{name} has no blue card, yet the hint is allowed. {name} knows only “blue or wildcard”, and trusts you that it fits.</source>
      <translation>{name} n’a pas de carte bleue, mais l’indice est permis. {name} sait seulement « bleu ou joker », et te fait confiance.</translation>
    </message>
    <message>
      <source>“Red” missed your oldest card, so it is neither red nor a wildcard. Let it go.</source>
      <translation>« Rouge » a manqué ta plus ancienne carte : ni rouge ni joker, donc. Défausse-la.</translation>
    </message>
    <message>
      <source>Your two marked cards are still red or wildcards. A hint about a second colour will tell them apart.</source>
      <translation>Tes deux cartes marquées restent rouges ou jokers. Un indice d’une autre couleur les distinguera.</translation>
    </message>
    <message>
      <source>Red and yellow both touched one card, so it is a wildcard. And why now? It fits.</source>
      <translation>Rouge et jaune ont touché la même carte : c’est un joker. Et pourquoi maintenant ? Elle est jouable.</translation>
    </message>
    <message>
      <source>That’s all! Touched by two colours, a card is a wildcard. Missed by any colour, it is not.</source>
      <translation>C’est tout ! Touchée par deux couleurs, une carte est un joker. Manquée par une couleur, ce n’en est pas un.</translation>
    </message>
    <message>
      <source>You gave this game up, so all hands are shown. You can start the lesson again.</source>
      <translation>Tu as abandonné, donc toutes les mains sont visibles. Tu peux recommencer la leçon.</translation>
    </message>
    <message>
      <source>Pick {name}’s {card}, then press “{button}” below.</source>
      <translation>Choisis le {card} chez {name}, puis « {button} » en bas.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Défausser</translation>
    </message>
    <message>
      <source>Pick your rightmost card, then press “{button}” below.</source>
      <translation>Choisis ta carte la plus à droite, puis « {button} » en bas.</translation>
    </message>
    <message>
      <source>Pick your second card from the right, then press “{button}” below.</source>
      <translation>Choisis ta deuxième carte depuis la droite, puis « {button} » en bas.</translation>
    </message>
    <message>
      <source>Pick your middle card, then press “{button}” below.</source>
      <translation>Choisis ta carte du milieu, puis « {button} » en bas.</translation>
    </message>
    <message>
      <source>Pick your second card from the left, then press “{button}” below.</source>
      <translation>Choisis ta deuxième carte depuis la gauche, puis « {button} » en bas.</translation>
    </message>
    <message>
      <source>Pick your leftmost card, then press “{button}” below.</source>
      <translation>Choisis ta carte la plus à gauche, puis « {button} » en bas.</translation>
    </message>
    <message>
      <source>That was a hint about {topic}. No harm done: it wasn’t given. Try again.</source>
      <translation>C’était l’indice « {topic} ». Rien de grave : il n’a pas été donné. Réessaie.</translation>
    </message>
    <message>
      <source>The right move, but with another card. No harm done: you still have it.</source>
      <translation>Le bon coup, mais avec une autre carte. Rien de grave : tu l’as toujours.</translation>
    </message>
    <message>
      <source>That would have played the card. No harm done: you still have it.</source>
      <translation>Cela aurait joué la carte. Rien de grave : tu l’as toujours.</translation>
    </message>
    <message>
      <source>That would have discarded the card. No harm done: you still have it.</source>
      <translation>Cela aurait défaussé la carte. Rien de grave : tu l’as toujours.</translation>
    </message>
    <message>
      <source>That’s another card. The arrow points at the one for this step.</source>
      <translation>C’est une autre carte. La flèche montre celle de cette étape.</translation>
    </message>
    <message>
      <source>No move is needed yet, so none was made. Press “Next” to go on.</source>
      <translation>Aucun coup n’est attendu, donc rien n’a été joué. Appuie sur « Suivant ».</translation>
    </message>
    <message>
      <source>You are looking at an earlier turn. Press Esc to return to the lesson.</source>
      <translation>Tu regardes un tour passé. Appuie sur Échap pour revenir à la leçon.</translation>
    </message>
    <message>
      <source>Your saved games belong to a newer Fireworks, so this one leaves them alone. Update it.</source>
      <translation>Tes parties enregistrées viennent d’un Fireworks plus récent, donc celui-ci n’y touche pas. Mets-le à jour.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>Le disque est plein.</translation>
    </message>
    <message>
      <source>The folder for saved games can’t be written to.</source>
      <translation>Impossible d’écrire dans le dossier des parties enregistrées.</translation>
    </message>
    <message>
      <source>Your disk quota or file size limit has been reached.</source>
      <translation>Le quota de disque ou la taille maximale de fichier est atteint.</translation>
    </message>
    <message>
      <source>The file of saved games is read-only.</source>
      <translation>Le fichier des parties enregistrées est en lecture seule.</translation>
    </message>
    <message>
      <source>You don’t have permission to read the saved games.</source>
      <translation>Tu n’as pas l’autorisation de lire les parties enregistrées.</translation>
    </message>
    <message>
      <source>A file is in the place of the folder for saved games.</source>
      <translation>Un fichier occupe la place du dossier des parties enregistrées.</translation>
    </message>
    <message>
      <source>A folder is in the place of the file of saved games.</source>
      <translation>Un dossier occupe la place du fichier des parties enregistrées.</translation>
    </message>
    <message>
      <source>The disk reported an error while reading or writing the saved games.</source>
      <translation>Le disque a signalé une erreur en lisant ou en écrivant les parties enregistrées.</translation>
    </message>
    <message>
      <source>The saved games are damaged, and can’t be repaired where they are.</source>
      <translation>Les parties enregistrées sont abîmées et ne peuvent pas être réparées à leur emplacement.</translation>
    </message>
    <message>
      <source>Another program is holding the saved games.</source>
      <translation>Un autre programme bloque les parties enregistrées.</translation>
    </message>
    <message>
      <source>That saved game can’t be read. It has been left as it is.</source>
      <translation>Cette partie enregistrée est illisible. Elle est laissée telle quelle.</translation>
    </message>
    <message>
      <source>That game is open in another copy of Fireworks.</source>
      <translation>Cette partie est ouverte dans un autre Fireworks.</translation>
    </message>
    <message>
      <source>That game has been finished or deleted meanwhile.</source>
      <translation>Cette partie a été terminée ou supprimée entre-temps.</translation>
    </message>
    <message>
      <source>Saving has stopped, but you can play on. {cause}</source>
      <translation>L’enregistrement s’est arrêté, mais tu peux continuer. {cause}</translation>
    </message>
    <message>
      <source>Games rescued: {saved}.</source>
      <translation>Parties récupérées : {saved}.</translation>
    </message>
    <message>
      <source>No finished game was lost.</source>
      <translation>Aucune partie terminée n’a été perdue.</translation>
    </message>
    <message>
      <source>There was no whole backup, so some may be missing.</source>
      <translation>Il n’y avait pas de sauvegarde complète : il peut donc en manquer.</translation>
    </message>
    <message>
      <source>The unfinished game of {names} has gone back to its last backup, at turn {turn}.</source>
      <translation>La partie inachevée de {names} est revenue à sa dernière sauvegarde, au tour {turn}.</translation>
    </message>
    <message>
      <source>Your saved games were damaged. {counts} The damaged file is kept as {file}.</source>
      <translation>Tes parties enregistrées étaient abîmées. {counts} Le fichier abîmé est conservé sous {file}.</translation>
    </message>
    <message>
      <source>That game has ended meanwhile, and the whole of it is in your History now.</source>
      <translation>Cette partie s’est terminée entre-temps. Elle est maintenant en entier dans ton Historique.</translation>
    </message>
    <message>
      <source>The game stays in History, as far as you saw it.</source>
      <translation>La partie reste dans l’Historique, jusqu’où tu l’as vue.</translation>
    </message>
    <message>
      <source>hanab.live plays by tabletop rules, which this game breaks. {fault}</source>
      <translation>hanab.live suit les règles d’origine, que cette partie enfreint. {fault}</translation>
    </message>
    <message>
      <source>The longest notes are shortened in this file, so that hanab.live will take it.</source>
      <translation>Les notes les plus longues sont raccourcies dans ce fichier, pour que hanab.live l’accepte.</translation>
    </message>
    <message>
      <source>{file} can’t be written ({reason}).</source>
      <translation>Impossible d’écrire {file} ({reason}).</translation>
    </message>
    <message>
      <source>That looks like a deal code, but a character is wrong.</source>
      <translation>Cela ressemble à un code de donne, mais un caractère est faux.</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>en cours</translation>
    </message>
    <message>
      <source>three bombs</source>
      <translation>trois bombes</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>parfait</translation>
    </message>
    <message>
      <source>nothing playable</source>
      <translation>rien de jouable</translation>
    </message>
    <message>
      <source>last round</source>
      <translation>dernier tour</translation>
    </message>
    <message>
      <source>given up</source>
      <translation>abandon</translation>
    </message>
    <message>
      <source>known deal</source>
      <translation>donne connue</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importée</translation>
    </message>
    <message>
      <source>watched</source>
      <translation>regardée</translation>
    </message>
    <message>
      <source>played on</source>
      <translation>reprise</translation>
    </message>
    <message>
      <source>move taken back</source>
      <translation>coup repris</translation>
    </message>
    <message>
      <source>seat changed hands</source>
      <translation>place reprise</translation>
    </message>
    <message>
      <source>with the app’s moves</source>
      <translation>avec des coups de l’appli</translation>
    </message>
    <message>
      <source>{mode} · turn {turn}</source>
      <translation>{mode} · tour {turn}</translation>
    </message>
    <message>
      <source>At a friend’s table</source>
      <translation>Chez un ami</translation>
    </message>
    <message>
      <source>Continue to finish handing this table over</source>
      <translation>Reprends pour finir de céder cette table</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>Ta table</translation>
    </message>
    <message>
      <source>you are {name}</source>
      <translation>tu es {name}</translation>
    </message>
    <message>
      <source>red</source>
      <translation>rouge</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>jaune</translation>
    </message>
    <message>
      <source>green</source>
      <translation>vert</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>bleu</translation>
    </message>
    <message>
      <source>white</source>
      <translation>blanc</translation>
    </message>
    <message>
      <source>rainbow</source>
      <translation>multi</translation>
    </message>
    <message>
      <source>wildcard</source>
      <translation>joker</translation>
    </message>
    <message>
      <source>black</source>
      <translation>noir</translation>
    </message>
    <message>
      <source>dark wildcard</source>
      <translation>joker sombre</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rose</translation>
    </message>
    <message>
      <source>dark pink</source>
      <translation>rose foncé</translation>
    </message>
    <message>
      <source>glass</source>
      <translation>cristal</translation>
    </message>
    <message>
      <source>grey</source>
      <translation>gris</translation>
    </message>
    <message>
      <source>brown</source>
      <translation>brun</translation>
    </message>
    <message>
      <source>dark brown</source>
      <translation>brun foncé</translation>
    </message>
    <message>
      <source>omni</source>
      <translation>omni</translation>
    </message>
    <message>
      <source>dark omni</source>
      <translation>omni foncé</translation>
    </message>
    <message>
      <source>null</source>
      <translation>néant</translation>
    </message>
    <message>
      <source>dark null</source>
      <translation>néant foncé</translation>
    </message>
    <message>
      <source>mud</source>
      <translation>boue</translation>
    </message>
    <message>
      <source>cocoa</source>
      <translation>cacao</translation>
    </message>
    <message>
      <source>pearl</source>
      <translation>perle</translation>
    </message>
    <message>
      <source>mauve</source>
      <translation>mauve</translation>
    </message>
    <message>
      <source>{suit} {rank}</source>
      <translation>{rank} {suit}</translation>
    </message>
    <message>
      <source>{rank}s</source>
      <translation>{rank}</translation>
    </message>
    <message>
      <source>{count} card</source>
      <translation>{count} carte</translation>
    </message>
    <message>
      <source>{count} cards</source>
      <translation>{count} cartes</translation>
    </message>
    <message>
      <source>; </source>
      <translation> ; </translation>
    </message>
    <message>
      <source>nothing yet</source>
      <translation>rien encore</translation>
    </message>
    <message>
      <source>a {rank}</source>
      <translation>un {rank}</translation>
    </message>
    <message>
      <source>{told}, or any {suits}</source>
      <translation>{told}, ou n’importe quel {suits}</translation>
    </message>
    <message>
      <source>{rest} and {last}</source>
      <translation>{rest} et {last}</translation>
    </message>
    <message>
      <source>{rest} or {last}</source>
      <translation>{rest} ou {last}</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <source>The host has Fireworks {theirs} and you have {ours}, which can’t play together here. Whoever has the older one must update.</source>
      <translation>L’hôte a Fireworks {theirs} et tu as {ours} : ils ne peuvent pas jouer ensemble ici. Qui a la version la plus ancienne doit la mettre à jour.</translation>
    </message>
    <message>
      <source>Nothing answered at that address. Check that the host’s lobby is open and that their firewall lets Fireworks in. From another network, the host must let outside friends join.</source>
      <translation>Rien ne répond à cette adresse. Vérifie que le salon de l’hôte est ouvert et que son pare-feu laisse passer Fireworks. Depuis un autre réseau, l’hôte doit accepter les amis extérieurs.</translation>
    </message>
    <message>
      <source>macOS may be keeping Fireworks off your network. If it asks, choose Allow. Otherwise turn Fireworks on in System Settings › Privacy and Security › Local Network.</source>
      <translation>macOS empêche peut-être Fireworks d’accéder à ton réseau. S’il le demande, choisis Autoriser. Sinon, active Fireworks dans Réglages Système › Confidentialité et sécurité › Réseau local.</translation>
    </message>
    <message>
      <source>Something answered there, but it is not Fireworks. Check the address and the port.</source>
      <translation>Quelque chose répond, mais pas Fireworks. Vérifie l’adresse et le port.</translation>
    </message>
    <message>
      <source>This computer seems to have no internet connection. Check its network.</source>
      <translation>Cet ordinateur ne semble pas connecté à Internet. Vérifie son réseau.</translation>
    </message>
    <message>
      <source>No relay can be reached. They may be down, or this network may block them. Try another network, or ask the host to use another relay.</source>
      <translation>Aucun relais n’est joignable. Ils sont peut-être en panne, ou ce réseau les bloque. Essaie un autre réseau, ou demande à l’hôte d’utiliser un autre relais.</translation>
    </message>
    <message>
      <source>Nobody is hosting that table now, or it is open only to the host’s own network.</source>
      <translation>Personne n’héberge cette table pour l’instant, ou elle n’est ouverte qu’au réseau de l’hôte.</translation>
    </message>
    <message>
      <source>No table answers to that code. Check each character with the host. If it is right, their table is closed or has lost its relay for a moment.</source>
      <translation>Aucune table ne répond à ce code. Vérifie chaque caractère avec l’hôte. S’il est juste, sa table est fermée ou a perdu son relais un instant.</translation>
    </message>
    <message>
      <source>The host has revoked that invite. Ask them for the new one.</source>
      <translation>L’hôte a révoqué cette invitation. Demande-lui la nouvelle.</translation>
    </message>
    <message>
      <source>That invite is not for the table that is open there now. Ask the host for a new one.</source>
      <translation>Cette invitation ne vaut pas pour la table ouverte en ce moment. Demandes-en une nouvelle à l’hôte.</translation>
    </message>
    <message>
      <source>That table admits by invite only. Ask for its invite.</source>
      <translation>Cette table est sur invitation seulement. Demande la sienne.</translation>
    </message>
    <message>
      <source>The table is full. Ask the host to make room.</source>
      <translation>La table est pleine. Demande à l’hôte de faire de la place.</translation>
    </message>
    <message>
      <source>A game is under way, with no seat to give. Try again when it ends, or join to watch.</source>
      <translation>Une partie est en cours, sans place libre. Réessaie à la fin, ou viens regarder.</translation>
    </message>
    <message>
      <source>The host did not let you in. Ask them for an invite.</source>
      <translation>L’hôte ne t’a pas fait entrer. Demande-lui une invitation.</translation>
    </message>
    <message>
      <source>The host did not answer. Tell them that you are knocking, or ask for an invite.</source>
      <translation>L’hôte n’a pas répondu. Dis-lui que tu frappes, ou demande une invitation.</translation>
    </message>
    <message>
      <source>Too many people are knocking. Try again in a moment.</source>
      <translation>Trop de monde frappe à la porte. Réessaie dans un instant.</translation>
    </message>
    <message>
      <source>The host does not allow watchers. Ask them to, or join as a player.</source>
      <translation>L’hôte n’admet pas de spectateurs. Demande-le-lui, ou viens jouer.</translation>
    </message>
    <message>
      <source>This computer has already watched this game or held another seat in it, so it would know too much. Wait for the next game.</source>
      <translation>Cet ordinateur a déjà regardé cette partie ou y a tenu une autre place : il en saurait trop. Attends la suivante.</translation>
    </message>
    <message>
      <source>The host removed you from the table.</source>
      <translation>L’hôte t’a fait quitter la table.</translation>
    </message>
    <message>
      <source>The host gave your seat to someone else while you were away.</source>
      <translation>L’hôte a donné ta place à quelqu’un d’autre en ton absence.</translation>
    </message>
    <message>
      <source>Your place at this table has been opened in another window.</source>
      <translation>Ta place à cette table a été ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
      <source>The host has opened a new table, which you can join like any other. If they continue an unfinished game, your seat in it is kept.</source>
      <translation>L’hôte a ouvert une nouvelle table, que tu peux rejoindre comme une autre. Si une partie inachevée reprend, tu y gardes ta place.</translation>
    </message>
    <message>
      <source>The host has left, and the table is closed.</source>
      <translation>L’hôte est parti, et la table est fermée.</translation>
    </message>
    <message>
      <source>The host has left. If they open this game again, you will be back in your seat.</source>
      <translation>L’hôte est parti. S’il rouvre cette partie, tu retrouveras ta place.</translation>
    </message>
    <message>
      <source>The host sent something that makes no sense, so you have left. Ask them to restart or update Fireworks.</source>
      <translation>L’hôte a envoyé des données incompréhensibles, donc tu as quitté la table. Demande-lui de relancer Fireworks ou de le mettre à jour.</translation>
    </message>
    <message>
      <source>The host sent you away, for a reason that only a newer Fireworks knows. Update yours.</source>
      <translation>L’hôte vous a renvoyé pour une raison que seul un Fireworks plus récent connaît. Mettez le vôtre à jour.</translation>
    </message>
    <message>
      <source>Paste an invite, or type a table code or the host’s address.</source>
      <translation>Colle une invitation, ou saisis un code de table ou l’adresse de l’hôte.</translation>
    </message>
    <message>
      <source>That invite is cut short or changed. Copy the whole of it again.</source>
      <translation>Cette invitation est tronquée ou modifiée. Recopie-la en entier.</translation>
    </message>
    <message>
      <source>That invite is from a newer Fireworks. Update yours.</source>
      <translation>Cette invitation vient d’un Fireworks plus récent. Mets le tien à jour.</translation>
    </message>
    <message>
      <source>That is not an invite, a table code such as K7QD-2MXF, or an address such as 192.168.1.20.</source>
      <translation>Ce n’est ni une invitation, ni un code de table comme K7QD-2MXF, ni une adresse comme 192.168.1.20.</translation>
    </message>
    <message>
      <source>There can be at most {count} relays.</source>
      <translation>Il peut y avoir {count} relais au plus.</translation>
    </message>
    <message>
      <source>“{word}” is not a relay’s address, such as tcp://example.org:4001 or wss://example.org.</source>
      <translation>« {word} » n’est pas l’adresse d’un relais, comme tcp://example.org:4001 ou wss://example.org.</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only, so it uses no relay on another.</source>
      <translation>Fireworks est limité à cet ordinateur, et n’utilise donc aucun relais situé ailleurs.</translation>
    </message>
    <message>
      <source>Over the internet, free public servers may pass the game along. Least Authority and the Magic Wormhole project run them. They see the players’ internet addresses and when they send something, but never a card, a name or the chat.</source>
      <translation>Sur internet, des serveurs publics gratuits peuvent transmettre la partie. Least Authority et le projet Magic Wormhole les font tourner. Ils voient les adresses internet des joueurs et le moment de leurs envois, mais jamais une carte, un nom ni le chat.</translation>
    </message>
    <message>
      <source>This table may be reached through relays: free public servers that Least Authority and the Magic Wormhole project run. They see your internet address and when you send something, but never a card, a name or the chat. If you join, their terms apply to you, and you won’t be asked again.</source>
      <translation>Cette table peut être jointe par des relais : des serveurs publics gratuits de Least Authority et du projet Magic Wormhole. Ils voient ton adresse internet et quand tu envoies quelque chose, mais jamais une carte, un nom ni le chat. Si tu rejoins la table, leurs conditions s’appliquent à toi, et la question ne sera plus posée.</translation>
    </message>
    <message>
      <source>Get it at {address}</source>
      <translation>Télécharge-le sur {address}</translation>
    </message>
    <message>
      <source>Ask me for the download.</source>
      <translation>Demande-moi le fichier à télécharger.</translation>
    </message>
    <message>
      <source>Come and play Hanabi, the cooperative card game, with me!</source>
      <translation>Viens jouer avec moi à Hanabi, le jeu de cartes coopératif !</translation>
    </message>
    <message>
      <source>Install Fireworks. It needs no account.</source>
      <translation>Installe Fireworks. Aucun compte n’est nécessaire.</translation>
    </message>
    <message>
      <source>Open it, and paste this whole message.</source>
      <translation>Ouvre-le et colle ce message en entier.</translation>
    </message>
    <message>
      <source>Checking the connection…</source>
      <translation>Vérification de la connexion…</translation>
    </message>
    <message>
      <source>Works from any network</source>
      <translation>Marche depuis tout réseau</translation>
    </message>
    <message>
      <source>Friends outside may get in by the invite, but not by a code.</source>
      <translation>De l’extérieur, l’invitation marchera peut-être, mais pas un code.</translation>
    </message>
    <message>
      <source>Friends outside can’t reach you now.</source>
      <translation>Tu n’es pas joignable de l’extérieur.</translation>
    </message>
    <message>
      <source>Check that the relay is running, or host again with another.</source>
      <translation>Vérifie que le relais fonctionne, ou rouvre la table avec un autre.</translation>
    </message>
    <message>
      <source>No relay is in use. Use one, or forward a port and type your public address here.</source>
      <translation>Aucun relais n’est utilisé. Utilises-en un, ou redirige un port et saisis ici ton adresse publique.</translation>
    </message>
    <message>
      <source>Copy the invite again, so that it has your public address.</source>
      <translation>Copie de nouveau l’invitation pour qu’elle contienne ton adresse publique.</translation>
    </message>
    <message>
      <source>Try another network, name another relay in Preferences, or forward a port and type your public address here.</source>
      <translation>Essaie un autre réseau, indique un autre relais dans les Préférences, ou redirige un port et saisis ici ton adresse publique.</translation>
    </message>
    <message>
      <source>Relay {name}: testing…</source>
      <translation>Relais {name} : test…</translation>
    </message>
    <message>
      <source>Relay {name}: works.</source>
      <translation>Relais {name} : fonctionne.</translation>
    </message>
    <message>
      <source>Relay {name}: does not answer.</source>
      <translation>Relais {name} : ne répond pas.</translation>
    </message>
    <message>
      <source>Relay {name}: no internet.</source>
      <translation>Relais {name} : pas d’Internet.</translation>
    </message>
    <message>
      <source>Relay {name}: not allowed.</source>
      <translation>Relais {name} : non autorisé.</translation>
    </message>
    <message>
      <source>the relay {name}</source>
      <translation>le relais {name}</translation>
    </message>
    <message>
      <source>Asking your router for a port…</source>
      <translation>Demande d’un port à ton routeur…</translation>
    </message>
    <message>
      <source>Your router has opened {address}.</source>
      <translation>Ton routeur a ouvert {address}.</translation>
    </message>
    <message>
      <source>No router answered by UPnP.</source>
      <translation>Aucun routeur n’a répondu par UPnP.</translation>
    </message>
    <message>
      <source>Your router refused to open a port.</source>
      <translation>Ton routeur a refusé d’ouvrir un port.</translation>
    </message>
    <message>
      <source>Your provider shares one public address among its customers (carrier NAT).</source>
      <translation>Ton opérateur partage une adresse publique entre ses clients (CGNAT).</translation>
    </message>
    <message>
      <source>This copy of Fireworks has no UPnP, so it can’t ask your router for a port.</source>
      <translation>Cette copie de Fireworks n’a pas UPnP et ne peut donc pas demander de port à ton routeur.</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only.</source>
      <translation>Fireworks est réglé pour n’écouter que sur cet ordinateur.</translation>
    </message>
    <message>
      <source>Hosting needs a small temporary file, which can’t be written: {reason}.</source>
      <translation>Pour héberger, il faut un petit fichier temporaire, qui ne peut pas être écrit : {reason}.</translation>
    </message>
    <message>
      <source>Can’t listen on {place}: {reason}.</source>
      <translation>Impossible d’écouter sur {place} : {reason}.</translation>
    </message>
    <message>
      <source>The last moves were not saved, so the game has gone back to turn {turn}. Some of you may have seen cards that are back in your hands.</source>
      <translation>Les derniers coups n’ont pas été enregistrés : la partie est revenue au tour {turn}. Certains ont peut-être vu des cartes qui sont de nouveau dans leur main.</translation>
    </message>
    <message>
      <source>{name} knocks, and asks to watch.</source>
      <translation>{name} frappe et demande à regarder.</translation>
    </message>
    <message>
      <source>{name} has the invite, and asks for a seat.</source>
      <translation>{name} a l’invitation et demande une place.</translation>
    </message>
    <message>
      <source>{name} knocks, and asks for a seat.</source>
      <translation>{name} frappe et demande une place.</translation>
    </message>
    <message>
      <source>{name} (watching): {text}</source>
      <translation>{name} (regarde) : {text}</translation>
    </message>
    <message>
      <source>{name}: {text}</source>
      <translation>{name} : {text}</translation>
    </message>
    <message>
      <source>Your Fireworks: {ours} · the host’s: {theirs}</source>
      <translation>Ton Fireworks : {ours} · celui de l’hôte : {theirs}</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Premiers pas</translation>
    </message>
    <message>
      <source>Saving cards</source>
      <translation>Sauver des cartes</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Lire la table</translation>
    </message>
    <message>
      <source>Thinking ahead</source>
      <translation>Voir plus loin</translation>
    </message>
    <message>
      <source>Last-round plans</source>
      <translation>Plans de fin de partie</translation>
    </message>
    <message>
      <source>Teammates play a card that a hint picks out alone, if it may fit, and discard their oldest unhinted one.</source>
      <translation>Tes partenaires jouent une carte désignée seule, si elle peut convenir, et défaussent leur plus ancienne sans indice.</translation>
    </message>
    <message>
      <source>One puzzle</source>
      <translation>Un casse-tête</translation>
    </message>
    <message>
      <source>{count} puzzles</source>
      <translation>{count} casse-tête</translation>
    </message>
    <message>
      <source>{solved} of {total} solved</source>
      <translation>Résolus : {solved} sur {total}</translation>
    </message>
    <message>
      <source>This puzzle comes back tomorrow.</source>
      <translation>Ce casse-tête revient demain.</translation>
    </message>
    <message>
      <source>This puzzle comes back in {count} days.</source>
      <translation>Ce casse-tête revient dans {count} jours.</translation>
    </message>
    <message>
      <source>The next comes back tomorrow.</source>
      <translation>Le prochain revient demain.</translation>
    </message>
    <message>
      <source>The next comes back in {count} days.</source>
      <translation>Le prochain revient dans {count} jours.</translation>
    </message>
    <message>
      <source>at least {low}, at most {high}</source>
      <translation>au moins {low}, au plus {high}</translation>
    </message>
    <message>
      <source>The team scored {score}. With every card in sight, this deal allowed {best}.</source>
      <translation>L’équipe a marqué {score}. En voyant toutes les cartes, cette donne permettait {best}.</translation>
    </message>
    <message>
      <source>No team could have done better with this deal.</source>
      <translation>Aucune équipe n’aurait fait mieux avec cette donne.</translation>
    </message>
    <message>
      <source>Up to {best} points were possible.</source>
      <translation>Jusqu’à {best} points étaient possibles.</translation>
    </message>
    <message>
      <source>The third bomb exploded: {name} tried {face}.</source>
      <translation>La troisième bombe a explosé : {name} a tenté le {face}.</translation>
    </message>
    <message>
      <source>Cards not saved</source>
      <translation>Cartes non sauvées</translation>
    </message>
    <message>
      <source>Misleading hints</source>
      <translation>Indices trompeurs</translation>
    </message>
    <message>
      <source>Hints not given</source>
      <translation>Indices oubliés</translation>
    </message>
    <message>
      <source>Plays left too late</source>
      <translation>Cartes jouées trop tard</translation>
    </message>
    <message>
      <source>Risky plays</source>
      <translation>Coups risqués</translation>
    </message>
    <message>
      <source>Rash discards</source>
      <translation>Défausses hâtives</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Malchance</translation>
    </message>
    <message>
      <source>That was the third bomb, which ended the game.</source>
      <translation>C’était la troisième bombe, qui a mis fin à la partie.</translation>
    </message>
    <message>
      <source>You could have saved {holder}’s {face}</source>
      <translation>Tu aurais pu sauver le {face} de {holder}</translation>
    </message>
    <message>
      <source>You didn’t save</source>
      <translation>Tu ne sauves pas</translation>
    </message>
    <message>
      <source>Your hint misled {holder}</source>
      <translation>Ton indice a trompé {holder}</translation>
    </message>
    <message>
      <source>Your hint misled</source>
      <translation>Ton indice trompe</translation>
    </message>
    <message>
      <source>You could have got {holder}’s {face} played</source>
      <translation>Tu aurais pu faire jouer le {face} de {holder}</translation>
    </message>
    <message>
      <source>You didn’t hint</source>
      <translation>Tu n’indiques pas</translation>
    </message>
    <message>
      <source>You had a card to play</source>
      <translation>Tu avais une carte à jouer</translation>
    </message>
    <message>
      <source>You put off a play</source>
      <translation>Tu tardes à jouer</translation>
    </message>
    <message>
      <source>You could have avoided a bomb</source>
      <translation>Tu aurais pu éviter une bombe</translation>
    </message>
    <message>
      <source>You had a better move than that discard</source>
      <translation>Tu avais mieux à faire que cette défausse</translation>
    </message>
    <message>
      <source>{name} could have saved {holder}’s {face}</source>
      <translation>{name} aurait pu sauver le {face} de {holder}</translation>
    </message>
    <message>
      <source>{name} didn’t save</source>
      <translation>{name} ne sauve pas</translation>
    </message>
    <message>
      <source>{name}’s hint misled {holder}</source>
      <translation>L’indice de {name} a trompé {holder}</translation>
    </message>
    <message>
      <source>{name}’s hint misled</source>
      <translation>{name} induit en erreur</translation>
    </message>
    <message>
      <source>{name} could have got {holder}’s {face} played</source>
      <translation>{name} aurait pu faire jouer le {face} de {holder}</translation>
    </message>
    <message>
      <source>{name} didn’t hint</source>
      <translation>{name} n’indique pas</translation>
    </message>
    <message>
      <source>{name} had a card to play</source>
      <translation>{name} avait une carte à jouer</translation>
    </message>
    <message>
      <source>{name} put off a play</source>
      <translation>{name} tarde à jouer</translation>
    </message>
    <message>
      <source>{name} could have avoided a bomb</source>
      <translation>{name} aurait pu éviter une bombe</translation>
    </message>
    <message>
      <source>{name} had a better move than that discard</source>
      <translation>{name} avait mieux à faire que cette défausse</translation>
    </message>
    <message>
      <source>{holder} took it for a card to play, and there was a token to put that right.</source>
      <translation>{holder} la croyait jouable, et il restait un jeton pour corriger cela.</translation>
    </message>
    <message>
      <source>It was {holder}’s next discard, and there was a token to keep it with.</source>
      <translation>C’était la prochaine défausse de {holder}, et il restait un jeton pour la sauver.</translation>
    </message>
    <message>
      <source>It made {face} look like a card to play, and {holder} believed it.</source>
      <translation>Le {face} a paru jouable, et {holder} y a cru.</translation>
    </message>
    <message>
      <source>It made {face} look useless, and {holder} believed it.</source>
      <translation>Le {face} a paru inutile, et {holder} y a cru.</translation>
    </message>
    <message>
      <source>{holder} couldn’t know that it fitted, and there was a token to say so in time.</source>
      <translation>{holder} ne pouvait pas savoir qu’elle convenait, et il restait un jeton pour le dire à temps.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight proved that a card fitted, and putting it off was costly.</source>
      <translation>Les indices et les cartes visibles prouvaient qu’une carte convenait, et attendre a coûté cher.</translation>
    </message>
    <message>
      <source>By what the hints meant, there was a card to play, and putting it off was costly.</source>
      <translation>Vu le sens des indices, il y avait une carte à jouer, et attendre a coûté cher.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight showed that this card couldn’t fit.</source>
      <translation>Les indices et les cartes visibles montraient que cette carte ne pouvait pas convenir.</translation>
    </message>
    <message>
      <source>By what the hints meant, this card was only a guess, and there was a safe move.</source>
      <translation>Vu le sens des indices, cette carte n’était qu’un pari, et il y avait un coup sûr.</translation>
    </message>
    <message>
      <source>A discard draws a card, and the deck was running out too fast for that.</source>
      <translation>Défausser fait piocher, et la pioche s’épuisait trop vite pour cela.</translation>
    </message>
    <message>
      <source>For all that the hints had said, this card might be needed, and there was a safer move.</source>
      <translation>D’après les indices, cette carte pouvait servir, et il y avait un coup plus sûr.</translation>
    </message>
    <message>
      <source>It was a last copy, but no token was left to save it with.</source>
      <translation>C’était un dernier exemplaire, mais il ne restait aucun jeton pour le sauver.</translation>
    </message>
    <message>
      <source>It was a last copy, but nobody had a fair chance to save it.</source>
      <translation>C’était un dernier exemplaire, mais personne n’a vraiment eu l’occasion de le sauver.</translation>
    </message>
    <message>
      <source>From that seat it was a fair play, and nobody could see the bomb coming in time.</source>
      <translation>De cette place, le coup était raisonnable, et personne n’a pu voir venir la bombe à temps.</translation>
    </message>
    <message>
      <source>Only someone who saw every card, and the order of the deck, could have done better.</source>
      <translation>Il aurait fallu voir toutes les cartes et l’ordre de la pioche pour faire mieux.</translation>
    </message>
    <message>
      <source>Tell {name} about {topic}.</source>
      <translation>Indique « {topic} » à {name}.</translation>
    </message>
    <message>
      <source>Play {face}.</source>
      <translation>Joue le {face}.</translation>
    </message>
    <message>
      <source>Discard {face}.</source>
      <translation>Défausse le {face}.</translation>
    </message>
    <message>
      <source>Sharp bots score {score} on this deal.</source>
      <translation>Les bots experts marquent {score} sur cette donne.</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed} {before} → {after}</source>
      <translation>Tour {turn} : {deed} {before} → {after}</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>Rainbows</source>
      <translation>Multicolore</translation>
    </message>
    <message>
      <source>Limited rainbows</source>
      <translation>Multicolore limité</translation>
    </message>
    <message>
      <source>Wildcards</source>
      <translation>Jokers</translation>
    </message>
    <message>
      <source>Limited wildcards</source>
      <translation>Jokers limités</translation>
    </message>
    <message>
      <source>Five suits. The place to start.</source>
      <translation>Cinq couleurs. Idéal pour débuter.</translation>
    </message>
    <message>
      <source>A sixth suit, hinted like any other colour.</source>
      <translation>Une 6e couleur, indiquée normalement.</translation>
    </message>
    <message>
      <source>A sixth suit with only one of each card.</source>
      <translation>Une 6e couleur, sans aucun doublon.</translation>
    </message>
    <message>
      <source>A sixth suit that every colour hint touches.</source>
      <translation>Une 6e couleur, touchée par les cinq autres.</translation>
    </message>
    <message>
      <source>Wildcards, with only one of each. The hardest.</source>
      <translation>Des jokers sans doublon. Le plus dur.</translation>
    </message>
    <message>
      <source>Fireworks rules</source>
      <translation>Règles Fireworks</translation>
    </message>
    <message>
      <source>Tabletop rules</source>
      <translation>Règles d’origine</translation>
    </message>
    <message>
      <source>Custom rules</source>
      <translation>Règles perso</translation>
    </message>
    <message>
      <source>Playing a 5 earns a hint token</source>
      <translation>Jouer un 5 rend un jeton d’indice</translation>
    </message>
    <message>
      <source>You may discard even when all 8 hint tokens are unused</source>
      <translation>Défausse permise même s’il reste les 8 jetons</translation>
    </message>
    <message>
      <source>The third bomb makes the score 0</source>
      <translation>La troisième bombe met le score à 0</translation>
    </message>
    <message>
      <source>Memory game</source>
      <translation>Jeu de mémoire</translation>
    </message>
    <message>
      <source>A hint shows for one round only, with no aids and no old log, as with real cards.</source>
      <translation>Un indice ne reste visible qu’un tour de table, sans aides ni ancien journal, comme avec de vraies cartes.</translation>
    </message>
    <message>
      <source>Only deals that can be won</source>
      <translation>Donnes gagnables seulement</translation>
    </message>
    <message>
      <source>A perfect score would be possible with every card in sight.</source>
      <translation>Le score parfait serait possible en voyant toutes les cartes.</translation>
    </message>
    <message>
      <source>No conventions</source>
      <translation>Sans conventions</translation>
    </message>
    <message>
      <source>Basic conventions</source>
      <translation>Conventions de base</translation>
    </message>
    <message>
      <source>All conventions</source>
      <translation>Toutes les conventions</translation>
    </message>
    <message>
      <source>Just play, and the bots learn your ways. Best for a first game.</source>
      <translation>Joue, et les bots s’adaptent à toi. Idéal pour débuter.</translation>
    </message>
    <message>
      <source>A hint means “play this” or “keep this”, and you discard your oldest unhinted card.</source>
      <translation>Un indice dit « joue ça » ou « garde ça », et tu défausses ta plus ancienne carte sans indice.</translation>
    </message>
    <message>
      <source>For keen players: a hint can also ask for a card that it doesn’t touch.</source>
      <translation>Pour les passionnés : un indice peut aussi demander une carte qu’il ne touche pas.</translation>
    </message>
    <message>
      <source>For experts: even a discard can be a signal.</source>
      <translation>Pour les experts : même une défausse peut être un signal.</translation>
    </message>
    <message>
      <source>No deal that can be won was found for this deck, size of hand and number of players. Change one of them, or turn off “Only deals that can be won”.</source>
      <translation>Aucune donne gagnable n’a été trouvée pour ce jeu, cette taille de main et ce nombre de joueurs. Change l’un d’eux, ou désactive « Donnes gagnables seulement ».</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>La partie est finie.</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>Ce n’est pas ton tour.</translation>
    </message>
    <message>
      <source>That card is not in your hand.</source>
      <translation>Cette carte n’est pas dans ta main.</translation>
    </message>
    <message>
      <source>These rules allow no discard with all {count} hint tokens.</source>
      <translation>Ces règles interdisent de défausser avec les {count} jetons d’indice.</translation>
    </message>
    <message>
      <source>No hint token is left. A discard earns one back.</source>
      <translation>Plus de jeton d’indice. Une défausse en rend un.</translation>
    </message>
    <message>
      <source>You can't give yourself a hint.</source>
      <translation>Tu ne peux pas te donner un indice.</translation>
    </message>
    <message>
      <source>Nobody sits there.</source>
      <translation>Personne n’est assis là.</translation>
    </message>
    <message>
      <source>No hint may name that in this mode.</source>
      <translation>Aucun indice ne peut nommer cela dans ce mode.</translation>
    </message>
    <message>
      <source>A hint must touch a card.</source>
      <translation>Un indice doit toucher une carte.</translation>
    </message>
    <message>
      <source>The game is unfinished.</source>
      <translation>La partie est en cours.</translation>
    </message>
    <message>
      <source>The third bomb exploded.</source>
      <translation>La troisième bombe a explosé.</translation>
    </message>
    <message>
      <source>Every stack is complete.</source>
      <translation>Toutes les piles sont finies.</translation>
    </message>
    <message>
      <source>No card that is left can be played.</source>
      <translation>Aucune carte restante n’est jouable.</translation>
    </message>
    <message>
      <source>The deck ran out and the last round was played.</source>
      <translation>La pioche est vide et le dernier tour est joué.</translation>
    </message>
    <message>
      <source>The team gave up.</source>
      <translation>L’équipe a abandonné.</translation>
    </message>
    <message>
      <source>These rules make that a 0; the stacks held {count}.</source>
      <translation>Avec ces règles, cela fait 0 ; les piles valaient {count}.</translation>
    </message>
    <message>
      <source>The whole sky is alight!</source>
      <translation>Tout le ciel s’embrase !</translation>
    </message>
    <message>
      <source>So close to perfect!</source>
      <translation>Presque parfait !</translation>
    </message>
    <message>
      <source>A dazzling show.</source>
      <translation>Un spectacle éblouissant.</translation>
    </message>
    <message>
      <source>A fine show.</source>
      <translation>Un beau spectacle.</translation>
    </message>
    <message>
      <source>A few sparks, at least.</source>
      <translation>Quelques étincelles, au moins.</translation>
    </message>
    <message>
      <source>{name}’s table</source>
      <translation>Table de {name}</translation>
    </message>
    <message>
      <source>Play on from turn {turn}</source>
      <translation>Reprendre au tour {turn}</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Rejouer cette donne</translation>
    </message>
    <message>
      <source>{name} takes {other}’s hand.</source>
      <translation>{name} reprend la main de {other}.</translation>
    </message>
    <message>
      <source>To change who plays, open a seat’s ⋯ menu.</source>
      <translation>Pour changer qui joue, ouvre le menu ⋯ d’une place.</translation>
    </message>
    <message>
      <source>No discard at 8 tokens</source>
      <translation>Pas de défausse à 8 jetons</translation>
    </message>
    <message>
      <source>Three bombs score 0</source>
      <translation>Trois bombes : 0 point</translation>
    </message>
    <message>
      <source>The third bomb ends the game, and you keep your points</source>
      <translation>La troisième bombe termine la partie, et vous gardez vos points</translation>
    </message>
    <message>
      <source>A move can be taken back if everyone agrees</source>
      <translation>Un coup peut être repris si tous acceptent</translation>
    </message>
    <message>
      <source>Allow take-backs</source>
      <translation>Permettre de reprendre un coup</translation>
    </message>
    <message>
      <source>A move can be undone if everyone agrees.</source>
      <translation>Un coup peut être annulé si tous acceptent.</translation>
    </message>
    <message>
      <source>Allow “Suggest a move”</source>
      <translation>Autoriser « Suggérer un coup »</translation>
    </message>
    <message>
      <source>A bot shows what it would do in your place.</source>
      <translation>Un bot montre ce qu’il ferait à ta place.</translation>
    </message>
    <message>
      <source>Allow “Explain the hint”</source>
      <translation>Autoriser « Expliquer l’indice »</translation>
    </message>
    <message>
      <source>The coach says what a hint asks of you.</source>
      <translation>Tu apprends ce qu’un indice te demande.</translation>
    </message>
    <message>
      <source>Preview hints</source>
      <translation>Aperçu des indices</translation>
    </message>
    <message>
      <source>Before you give a hint, see how it would be read.</source>
      <translation>Avant de donner un indice, vois comment il serait compris.</translation>
    </message>
    <message>
      <source>Chat during play</source>
      <translation>Tchat pendant le jeu</translation>
    </message>
    <message>
      <source>Talk could give a card away.</source>
      <translation>Parler pourrait trahir une carte.</translation>
    </message>
    <message>
      <source>Allow watchers</source>
      <translation>Autoriser les spectateurs</translation>
    </message>
    <message>
      <source>They see every hand.</source>
      <translation>Ils voient toutes les mains.</translation>
    </message>
    <message>
      <source>Cat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Hibou</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>Renard</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Lapin</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Ours</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Mouse</source>
      <translation>Souris</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Manchot</translation>
    </message>
    <message>
      <source>Dog</source>
      <translation>Chien</translation>
    </message>
    <message>
      <source>Sheep</source>
      <translation>Mouton</translation>
    </message>
    <message>
      <source>Koala</source>
      <translation>Koala</translation>
    </message>
    <message>
      <source>Raccoon</source>
      <translation>Raton laveur</translation>
    </message>
    <message>
      <source>A bot</source>
      <translation>Un bot</translation>
    </message>
    <message>
      <source>Playing a 5 earns no hint token</source>
      <translation>Jouer un 5 ne rend pas de jeton d’indice</translation>
    </message>
    <message>
      <source>Sets no best score</source>
      <translation>N’établit pas de record</translation>
    </message>
    <message>
      <source>A chosen deal</source>
      <translation>Donne choisie</translation>
    </message>
    <message>
      <source>The host chose the deal, and may know it</source>
      <translation>L’hôte a choisi la donne et peut la connaître</translation>
    </message>
    <message>
      <source>No take-backs</source>
      <translation>Sans reprise de coup</translation>
    </message>
    <message>
      <source>No chat during play</source>
      <translation>Pas de chat en partie</translation>
    </message>
    <message>
      <source>Watchers allowed</source>
      <translation>Spectateurs admis</translation>
    </message>
    <message>
      <source>No suggestions</source>
      <translation>Sans suggestions</translation>
    </message>
    <message>
      <source>Suggestions allowed</source>
      <translation>Suggestions permises</translation>
    </message>
    <message>
      <source>Hints are not explained</source>
      <translation>Indices non expliqués</translation>
    </message>
    <message>
      <source>Hints are not previewed</source>
      <translation>Indices sans aperçu</translation>
    </message>
    <message>
      <source>Clocks: {bank} and {seconds} s a turn</source>
      <translation>Pendules : {bank} et {seconds} s par tour</translation>
    </message>
    <message>
      <source>two</source>
      <translation>deux</translation>
    </message>
    <message>
      <source>three</source>
      <translation>trois</translation>
    </message>
    <message>
      <source>four</source>
      <translation>quatre</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinq</translation>
    </message>
    <message>
      <source>six</source>
      <translation>six</translation>
    </message>
    <message>
      <source>{to}, those {count} were {suit}</source>
      <translation>{to}, ces {count}-là, c’était du {suit}</translation>
    </message>
    <message>
      <source>{to}, these {count} are {suit}</source>
      <translation>{to}, ces {count}-là, c’est du {suit}</translation>
    </message>
    <message>
      <source>{to}, that one was {suit}</source>
      <translation>{to}, ça, c’était du {suit}</translation>
    </message>
    <message>
      <source>{to}, this one is {suit}</source>
      <translation>{to}, ça, c’est du {suit}</translation>
    </message>
    <message>
      <source>{to}, those {count} were {rank}s</source>
      <translation>{to}, ces {count}-là étaient des {rank}</translation>
    </message>
    <message>
      <source>{to}, these {count} are {rank}s</source>
      <translation>{to}, ces {count}-là sont des {rank}</translation>
    </message>
    <message>
      <source>{to}, that one was a {rank}</source>
      <translation>{to}, ça, c’était un {rank}</translation>
    </message>
    <message>
      <source>{to}, this one is a {rank}</source>
      <translation>{to}, ça, c’est un {rank}</translation>
    </message>
    <message>
      <source>Suggested: discard card {place} from the left.</source>
      <translation>Suggestion : défausse la carte {place} en partant de la gauche.</translation>
    </message>
    <message>
      <source>Suggested: play card {place} from the left.</source>
      <translation>Suggestion : joue la carte {place} en partant de la gauche.</translation>
    </message>
    <message>
      <source>Suggested: tell {name} about {topic}.</source>
      <translation>Suggestion : indique « {topic} » à {name}.</translation>
    </message>
    <message>
      <source>That earns a hint token.</source>
      <translation>Cela rapporte un jeton d’indice.</translation>
    </message>
    <message>
      <source>By the hints and the cards in sight it must be {faces}, so it fits.</source>
      <translation>D’après les indices et les cartes visibles, c’est forcément {faces}, donc elle convient.</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should be {faces}.</source>
      <translation>Les indices la désignent comme carte à jouer, ce devrait donc être {faces}.</translation>
    </message>
    <message>
      <source>{name}’s {face}</source>
      <translation>{face} de {name}</translation>
    </message>
    <message>
      <source>Saving {cards} can wait, since {names} can play first.</source>
      <translation>Sauver {cards} peut attendre, car il y a d’abord une carte à jouer pour {names}.</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, a last copy that is next to be discarded.</source>
      <translation>Encore en danger : {cards}, un dernier exemplaire et le prochain à partir.</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, last copies that are next to be discarded.</source>
      <translation>Encore en danger : {cards}, des derniers exemplaires et les prochains à partir.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} asks for no play.</source>
      <translation>L’indice « {topic} » de {name} ne demande pas de jouer.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may only mean “keep it”.</source>
      <translation>L’indice « {topic} » de {name} dit peut-être juste « garde-la ».</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} is for a card that may not fit yet.</source>
      <translation>L’indice « {topic} » de {name} vise une carte peut-être pas encore jouable.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may not mean what it seems to.</source>
      <translation>L’indice de {name} sur {topic} ne veut peut-être pas dire ce qu’il semble.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} can wait: this comes first.</source>
      <translation>L’indice « {topic} » de {name} peut attendre : ceci passe avant.</translation>
    </message>
    <message>
      <source>to draw</source>
      <translation>à piocher</translation>
    </message>
    <message>
      <source>useless</source>
      <translation>inutile</translation>
    </message>
    <message>
      <source>fits</source>
      <translation>jouable</translation>
    </message>
    <message>
      <source>fits: {chance}</source>
      <translation>jouable : {chance}</translation>
    </message>
    <message>
      <source>not</source>
      <translation>pas</translation>
    </message>
    <message>
      <source>keep</source>
      <translation>garde</translation>
    </message>
    <message>
      <source>play</source>
      <translation>joue</translation>
    </message>
    <message>
      <source>wait</source>
      <translation>attends</translation>
    </message>
    <message>
      <source>or</source>
      <translation>ou</translation>
    </message>
    <message>
      <source>You can try to carry on. The details are in {file}</source>
      <translation>Tu peux essayer de continuer. Les détails sont dans {file}</translation>
    </message>
    <message>
      <source>The log can’t be written, so here is the error: {error}</source>
      <translation>Impossible d’écrire le journal, voici donc l’erreur : {error}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Un problème est survenu</translation>
    </message>
    <message>
      <source>Can’t export this game</source>
      <translation>Impossible d’exporter cette partie</translation>
    </message>
    <message>
      <source>Export this game</source>
      <translation>Exporter cette partie</translation>
    </message>
    <message>
      <source>Save the picture</source>
      <translation>Enregistrer l’image</translation>
    </message>
    <message>
      <source>Can’t save the picture</source>
      <translation>Impossible d’enregistrer l’image</translation>
    </message>
    <message>
      <source>The link holds the cards and the moves, but no names or notes. It opens in Fireworks too.</source>
      <translation>Le lien contient les cartes et les coups, mais ni noms ni notes. Il s’ouvre aussi dans Fireworks.</translation>
    </message>
    <message>
      <source>It gives the day’s deal away, so send it only to those who have played.</source>
      <translation>Il dévoile la donne du jour, alors ne l’envoie qu’à ceux qui ont déjà joué.</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copié</translation>
    </message>
    <message>
      <source>Game files</source>
      <translation>Fichiers de partie</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <source>Pass and play</source>
      <translation>Chacun son tour</translation>
    </message>
    <message>
      <source>With bots</source>
      <translation>Avec des bots</translation>
    </message>
    <message>
      <source>With friends</source>
      <translation>Entre amis</translation>
    </message>
    <message>
      <source>Join a game…</source>
      <translation>Rejoindre une partie…</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Casse-tête</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Accueil</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>Open a game file…</source>
      <translation>Ouvrir un fichier de partie…</translation>
    </message>
    <message>
      <source>Paste a game or an invite</source>
      <translation>Coller une partie ou une invitation</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Plein écran</translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation>Préférences…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Apprendre à jouer</translation>
    </message>
    <message>
      <source>Lessons…</source>
      <translation>Leçons…</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Raccourcis clavier</translation>
    </message>
    <message>
      <source>Check this computer</source>
      <translation>Vérifier cet ordinateur</translation>
    </message>
    <message>
      <source>About Fireworks</source>
      <translation>À propos de Fireworks</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Placer dans le Dock</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Réduire/agrandir</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Fermer la fenêtre</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Partie</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>&amp;Table</translation>
    </message>
    <message>
      <source>&amp;Window</source>
      <translation>&amp;Fenêtre</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <source>Open a game file</source>
      <translation>Ouvrir un fichier de partie</translation>
    </message>
    <message>
      <source>that text</source>
      <translation>ce texte</translation>
    </message>
    <message>
      <source>Can’t open {source}</source>
      <translation>Impossible d’ouvrir {source}</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>Dis quelque chose</translation>
    </message>
    <message>
      <source>Off during play</source>
      <translation>Coupé pendant le jeu</translation>
    </message>
    <message>
      <source>The players read this only after the game.</source>
      <translation>Les joueurs ne liront ceci qu’après la partie.</translation>
    </message>
    <message>
      <source>Not sent: there is no connection.</source>
      <translation>Non envoyé : pas de connexion.</translation>
    </message>
    <message>
      <source>Not sent: chat is off during play.</source>
      <translation>Non envoyé : le chat est coupé pendant le jeu.</translation>
    </message>
    <message>
      <source>Not sent: the table is moving to another computer.</source>
      <translation>Non envoyé : la table passe sur un autre ordinateur.</translation>
    </message>
    <message>
      <source>Has a link. Press {enter} to see it.</source>
      <translation>Contient un lien. Appuie sur {enter} pour le voir.</translation>
    </message>
    <message>
      <source>Has {count} links. Press {enter} to see them.</source>
      <translation>Contient {count} liens. Appuie sur {enter} pour les voir.</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Tchat</translation>
    </message>
    <message>
      <source>Read out the clocks</source>
      <translation>Lire les pendules</translation>
    </message>
    <message>
      <source>Your time: {time}.</source>
      <translation>Ton temps : {time}.</translation>
    </message>
    <message>
      <source>Invite, code or address</source>
      <translation>Invitation, code ou adresse</translation>
    </message>
    <message>
      <source>Friend’s code or link</source>
      <translation>Code ou lien d’un ami</translation>
    </message>
    <message>
      <source>A second player at this computer (optional)</source>
      <translation>Deuxième joueur sur cet ordinateur (facultatif)</translation>
    </message>
    <message>
      <source>Only watch</source>
      <translation>Regarder seulement</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Stop waiting</source>
      <translation>Ne plus attendre</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tables</translation>
    </message>
    <message>
      <source>Join a game</source>
      <translation>Rejoindre une partie</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Plus d’options</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>Oublier</translation>
    </message>
    <message>
      <source>Waiting for the host to let you in…</source>
      <translation>En attendant que l’hôte te fasse entrer…</translation>
    </message>
    <message>
      <source>Waiting. You will be seated as soon as the table can be reached…</source>
      <translation>En attente. Tu prendras place dès que la table sera joignable…</translation>
    </message>
    <message>
      <source>You need not wait.</source>
      <translation>Tu n’as pas besoin d’attendre.</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <source>Trying {ways}…</source>
      <translation>Essai de {ways}…</translation>
    </message>
    <message>
      <source>You lead the replay</source>
      <translation>Vous guidez</translation>
    </message>
    <message>
      <source>Pick a card to point at it.</source>
      <translation>Choisissez une carte pour la montrer.</translation>
    </message>
    <message>
      <source>Following {name}</source>
      <translation>Vous suivez {name}</translation>
    </message>
    <message>
      <source>Only you see these moves.</source>
      <translation>Personne d’autre ne voit ces coups.</translation>
    </message>
    <message>
      <source>{name} leads a replay.</source>
      <translation>{name} guide une relecture.</translation>
    </message>
    <message>
      <source>{name} points at the lit card</source>
      <translation>{name} montre la carte éclairée</translation>
    </message>
    <message>
      <source>Watching {name} try a line</source>
      <translation>{name} essaie une variante</translation>
    </message>
    <message>
      <source>Look on my own</source>
      <translation>Regarder de mon côté</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>Suivre</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>Guider</translation>
    </message>
    <message>
      <source>Lead the replay</source>
      <translation>Guider la relecture</translation>
    </message>
    <message>
      <source>Stop leading</source>
      <translation>Ne plus guider</translation>
    </message>
    <message>
      <source>{name} points at: {card}</source>
      <translation>{name} montre : {card}</translation>
    </message>
    <message>
      <source>Leave this game?</source>
      <translation>Quitter cette partie ?</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Continuer à jouer</translation>
    </message>
    <message>
      <source>Save and leave</source>
      <translation>Enregistrer et quitter</translation>
    </message>
    <message>
      <source>Close this table?</source>
      <translation>Fermer cette table ?</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>Fermer la table</translation>
    </message>
    <message>
      <source>It is saved: you can continue it from the home screen.</source>
      <translation>Elle est enregistrée : tu peux la reprendre depuis l’accueil.</translation>
    </message>
    <message>
      <source>You are the host, so play stops for everyone until you continue it from the home screen.</source>
      <translation>Tu es l’hôte : le jeu s’arrête pour tous jusqu’à ce que tu le reprennes depuis l’accueil.</translation>
    </message>
    <message>
      <source>The others will see that you are away. You can come back from the home screen.</source>
      <translation>Les autres verront ton absence. Tu peux revenir depuis l’accueil.</translation>
    </message>
    <message>
      <source>Let a bot play for me</source>
      <translation>Un bot joue pour moi</translation>
    </message>
    <message>
      <source>The others play on.</source>
      <translation>Les autres continuent.</translation>
    </message>
    <message>
      <source>A bot plays for them, and the rest of you play on.</source>
      <translation>Un bot joue à sa place, et vous continuez.</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <translation>Qui s’en va ?</translation>
    </message>
    <message>
      <source>Only one of us is leaving…</source>
      <translation>Une seule personne s’en va…</translation>
    </message>
    <message>
      <source>That computer will hold the deck.</source>
      <translation>Cet ordinateur gardera la pioche.</translation>
    </message>
    <message>
      <source>Who will be the host?</source>
      <translation>Qui sera l’hôte ?</translation>
    </message>
    <message>
      <source>Hand the table over…</source>
      <translation>Céder la table…</translation>
    </message>
    <message>
      <source>The others go on without you.</source>
      <translation>Les autres continuent sans toi.</translation>
    </message>
    <message>
      <source>Go to the table</source>
      <translation>Aller à la table</translation>
    </message>
    <message>
      <source>It is your turn at your friends’ table.</source>
      <translation>C’est à toi à la table de tes amis.</translation>
    </message>
    <message>
      <source>Your friends have dealt the cards, and you have a hand.</source>
      <translation>Tes amis ont distribué, et tu as une main.</translation>
    </message>
    <message>
      <source>The game has begun</source>
      <translation>La partie a commencé</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Pas encore</translation>
    </message>
    <message>
      <source>Open this link in your browser?</source>
      <translation>Ouvrir ce lien dans ton navigateur ?</translation>
    </message>
    <message>
      <source>Link {number} of {count}</source>
      <translation>Lien {number} sur {count}</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Lien</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Site</translation>
    </message>
    <message>
      <source>Whole address</source>
      <translation>Adresse complète</translation>
    </message>
    <message>
      <source>Open the link</source>
      <translation>Ouvrir le lien</translation>
    </message>
    <message>
      <source>The site’s name has letters that may imitate another site’s, so it is spelled out in code.</source>
      <translation>Le nom du site contient des lettres qui pourraient en imiter un autre. Il est donc affiché sous forme codée.</translation>
    </message>
    <message>
      <source>The part before “@” is not the site, and has been left out.</source>
      <translation>La partie avant « @ » n’est pas le site et a été retirée.</translation>
    </message>
    <message>
      <source>It leads to {host}. The whole address is {address}</source>
      <translation>Il mène à {host}. L’adresse complète est {address}</translation>
    </message>
    <message>
      <source>No browser could be started. You can copy the address from here.</source>
      <translation>Aucun navigateur n’a pu être lancé. Tu peux copier l’adresse ici.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Deal the cards</source>
      <translation>Distribuer</translation>
    </message>
    <message>
      <source>I’m ready</source>
      <translation>Je suis prêt</translation>
    </message>
    <message>
      <source>Sit in</source>
      <translation>Participer</translation>
    </message>
    <message>
      <source>Learn while you wait</source>
      <translation>Apprendre en attendant</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Back to the replay</source>
      <translation>Retour à la relecture</translation>
    </message>
    <message>
      <source>Last game</source>
      <translation>Dernière partie</translation>
    </message>
    <message>
      <source>Another deal</source>
      <translation>Une autre donne</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Modifier…</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>Règles…</translation>
    </message>
    <message>
      <source>Clocks and options…</source>
      <translation>Pendules et options…</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Prêt</translation>
    </message>
    <message>
      <source>Every seat is taken.</source>
      <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
      <source>The cards are dealt when {count} players are here.</source>
      <translation>On distribue dès que {count} joueurs sont là.</translation>
    </message>
    <message>
      <source>Paste the invite into a message to your friends. They take their seats here.</source>
      <translation>Colle l’invitation dans un message à tes amis. Ils s’assiéront ici.</translation>
    </message>
    <message>
      <source>This deal needs {count} players.</source>
      <translation>Cette donne demande {count} joueurs.</translation>
    </message>
    <message>
      <source>Waiting for the host to deal.</source>
      <translation>En attendant que l’hôte distribue.</translation>
    </message>
    <message>
      <source>Deal now?</source>
      <translation>Distribuer maintenant ?</translation>
    </message>
    <message>
      <source>They open it with Continue on their home screen. Meanwhile, guests who come here are sent there.</source>
      <translation>Il l’ouvre avec « Reprendre » sur son écran d’accueil. En attendant, les invités qui arrivent ici y sont envoyés.</translation>
    </message>
    <message>
      <source>Hand the table over</source>
      <translation>Céder la table</translation>
    </message>
    <message>
      <source>Back to the lobby</source>
      <translation>Retour au salon</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>Relancer</translation>
    </message>
    <message>
      <source>Nudge the player whose turn it is</source>
      <translation>Relancer le joueur dont c’est le tour</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Joueurs</translation>
    </message>
    <message>
      <source>The game ends once everyone who is here agrees.</source>
      <translation>La partie se termine quand tous les présents sont d’accord.</translation>
    </message>
    <message>
      <source>The table can’t be reached, so only you leave the game.</source>
      <translation>La table est injoignable : il n’y a que toi qui quittes la partie.</translation>
    </message>
    <message>
      <source>You can play it with bots instead, but then you leave this table.</source>
      <translation>Tu peux la jouer avec des bots, mais tu quittes alors cette table.</translation>
    </message>
    <message>
      <source>Leave and play with bots</source>
      <translation>Partir et jouer avec des bots</translation>
    </message>
    <message>
      <source>Stay at the table</source>
      <translation>Rester à table</translation>
    </message>
    <message>
      <source>It is a new game for the whole table, and won’t count towards your best scores.</source>
      <translation>C’est une nouvelle partie pour toute la table, qui ne comptera pas dans tes records.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <source>The table has moved on from this game.</source>
      <translation>La table est passée à autre chose.</translation>
    </message>
    <message>
      <source>Only the host can restart this game for everyone.</source>
      <translation>Seul l’hôte peut relancer cette partie pour tout le monde.</translation>
    </message>
    <message>
      <source>For the whole table it needs {count} players who are here.</source>
      <translation>Pour toute la table, il faut {count} joueurs présents.</translation>
    </message>
    <message>
      <source>✓ You are ready</source>
      <translation>✓ C’est noté</translation>
    </message>
    <message>
      <source>Ready for another</source>
      <translation>Prêt à rejouer</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Spectateurs : {names}</translation>
    </message>
    <message>
      <source>Waiting: {names}</source>
      <translation>En attente : {names}</translation>
    </message>
    <message>
      <source>The host has restarted the game from an earlier turn.</source>
      <translation>L’hôte a relancé la partie depuis un tour précédent.</translation>
    </message>
    <message>
      <source>A new game has been dealt.</source>
      <translation>Une nouvelle partie a été distribuée.</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>C’est ton tour.</translation>
    </message>
    <message>
      <source>The table has gone back to the lobby.</source>
      <translation>La table est revenue au salon.</translation>
    </message>
    <message>
      <source>Go to the lobby</source>
      <translation>Aller au salon</translation>
    </message>
    <message>
      <source>Your turn – Fireworks</source>
      <translation>À toi – Fireworks</translation>
    </message>
    <message>
      <source>{name} nudges {other}.</source>
      <translation>{name} relance {other}.</translation>
    </message>
    <message>
      <source>You have nudged {other}.</source>
      <translation>Vous avez relancé {other}.</translation>
    </message>
    <message>
      <source>{name} nudges you: it is your turn.</source>
      <translation>{name} te relance : c’est ton tour.</translation>
    </message>
    <message>
      <source>Your move was not taken back.</source>
      <translation>Ton coup n’a pas été repris.</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Plus tard</translation>
    </message>
    <message>
      <source>You have taken over {name}’s hand.</source>
      <translation>Vous avez repris la main de {name}.</translation>
    </message>
    <message>
      <source>{name} asks for a seat.</source>
      <translation>{name} demande une place.</translation>
    </message>
    <message>
      <source>{name} has arrived, and waits for a seat.</source>
      <translation>{name} vient d’arriver et attend une place.</translation>
    </message>
    <message>
      <source>Give {name}’s seat</source>
      <translation>Donner la place de {name}</translation>
    </message>
    <message>
      <source>Trying again…</source>
      <translation>Nouvel essai…</translation>
    </message>
    <message>
      <source>Ask to come back</source>
      <translation>Demander à revenir</translation>
    </message>
    <message>
      <source>The table has moved to another computer. Joining it there…</source>
      <translation>La table est passée sur un autre ordinateur. Connexion…</translation>
    </message>
    <message>
      <source>The connection to the host is lost. Trying again…</source>
      <translation>Connexion à l’hôte perdue. Nouvel essai…</translation>
    </message>
    <message>
      <source>Let in</source>
      <translation>Accepter</translation>
    </message>
    <message>
      <source>Turn away</source>
      <translation>Refuser</translation>
    </message>
    <message>
      <source>{name} is away. Wait, or hand the seat to a bot.</source>
      <translation>{name} n’est pas là. Attends, ou donne sa place à un bot.</translation>
    </message>
    <message>
      <source>Can’t host a game</source>
      <translation>Impossible d’héberger une partie</translation>
    </message>
    <message>
      <source>Can’t open that game</source>
      <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
      <source>Take the seat back</source>
      <translation>Reprendre la place</translation>
    </message>
    <message>
      <source>Let a bot play for them</source>
      <translation>Un bot prend sa place</translation>
    </message>
    <message>
      <source>Play this hand myself</source>
      <translation>Jouer cette main moi-même</translation>
    </message>
    <message>
      <source>Put a person here</source>
      <translation>Mettre une personne ici</translation>
    </message>
    <message>
      <source>Put a bot here</source>
      <translation>Mettre un bot ici</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>Déplacer à gauche</translation>
    </message>
    <message>
      <source>Free this seat for a friend</source>
      <translation>Libérer cette place pour un ami</translation>
    </message>
    <message>
      <source>Sit out</source>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Add someone at this computer</source>
      <translation>Ajouter quelqu’un sur cet ordinateur</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Are you sure?</source>
      <translation>Vraiment ?</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>Le faire quand même</translation>
    </message>
    <message>
      <source>Ask for {name}’s seat</source>
      <translation>Demander la place de {name}</translation>
    </message>
    <message>
      <source>They can ask to come back, and you decide then.</source>
      <translation>Cette personne pourra demander à revenir, et vous déciderez alors.</translation>
    </message>
    <message>
      <source>The game waits until someone takes the seat.</source>
      <translation>La partie attend que quelqu’un prenne la place.</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>Retirer {name} ?</translation>
    </message>
    <message>
      <source>Invite friends</source>
      <translation>Inviter des amis</translation>
    </message>
    <message>
      <source>Rules and options…</source>
      <translation>Règles et options…</translation>
    </message>
    <message>
      <source>Invite…</source>
      <translation>Inviter…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>The table is the new host’s now. Waiting for their Fireworks to say that it has opened…</source>
      <translation>La table est au nouvel hôte. En attente de la confirmation de son Fireworks…</translation>
    </message>
    <message>
      <source>You have asked to give up. The others must agree.</source>
      <translation>Tu proposes d’abandonner. Les autres doivent accepter.</translation>
    </message>
    <message>
      <source>{names} wants to give up.</source>
      <translation>{names} veut abandonner.</translation>
    </message>
    <message>
      <source>{names} want to give up.</source>
      <translation>{names} veulent abandonner.</translation>
    </message>
    <message>
      <source>Give up too</source>
      <translation>Abandonner aussi</translation>
    </message>
    <message>
      <source>{name} asks to take a move back.</source>
      <translation>{name} demande à reprendre un coup.</translation>
    </message>
    <message>
      <source>Agree</source>
      <translation>D’accord</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>Refuser</translation>
    </message>
    <message>
      <source>A take-back waits for {names} to agree.</source>
      <translation>La reprise du coup attend l’accord de {names}.</translation>
    </message>
    <message>
      <source>The host is leaving, and asks you to host this table. The game will then run on your computer.</source>
      <translation>L’hôte s’en va et te demande d’héberger cette table. La partie tournera alors sur ton ordinateur.</translation>
    </message>
    <message>
      <source>Host it</source>
      <translation>Héberger</translation>
    </message>
    <message>
      <source>The table is moving to {name}’s computer…</source>
      <translation>La table passe sur l’ordinateur de {name}…</translation>
    </message>
    <message>
      <source>{name} has been asked to host this table.</source>
      <translation>On a demandé à {name} d’héberger cette table.</translation>
    </message>
    <message>
      <source>No clocks</source>
      <translation>Sans pendules</translation>
    </message>
    <message>
      <source>Quick</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lent</translation>
    </message>
    <message>
      <source>Minutes at the start</source>
      <translation>Minutes au départ</translation>
    </message>
    <message>
      <source>min</source>
      <translation>min</translation>
    </message>
    <message>
      <source>Seconds at the start</source>
      <translation>Secondes au départ</translation>
    </message>
    <message>
      <source>s</source>
      <translation>s</translation>
    </message>
    <message>
      <source>Seconds added each turn</source>
      <translation>Secondes ajoutées à chaque tour</translation>
    </message>
    <message>
      <source>Otherwise the clock only shows the overtime.</source>
      <translation>Sinon, la pendule affiche seulement le dépassement.</translation>
    </message>
    <message>
      <source>When time runs out, a bot moves</source>
      <translation>Temps écoulé : un bot joue</translation>
    </message>
    <message>
      <source>Each player starts with</source>
      <translation>Chacun commence avec</translation>
    </message>
    <message>
      <source>Each turn adds</source>
      <translation>Chaque tour ajoute</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Connexion</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Invitation</translation>
    </message>
    <message>
      <source>New invite</source>
      <translation>Nouvelle invitation</translation>
    </message>
    <message>
      <source>There is a new invite.</source>
      <translation>Il y a une nouvelle invitation.</translation>
    </message>
    <message>
      <source>Your invite stays the same from week to week. After a new one, the old invite and code let nobody in. Those who are here keep their places.</source>
      <translation>Ton invitation reste la même d’une semaine à l’autre. Avec une nouvelle, l’ancienne invitation et l’ancien code ne font plus entrer personne. Ceux qui sont là gardent leur place.</translation>
    </message>
    <message>
      <source>Make a new invite?</source>
      <translation>Créer une nouvelle invitation ?</translation>
    </message>
    <message>
      <source>The new invite could not be saved, so the old one will work again at your next table.</source>
      <translation>La nouvelle invitation n’a pas pu être enregistrée : l’ancienne marchera de nouveau à ta prochaine table.</translation>
    </message>
    <message>
      <source>Let friends outside my network join</source>
      <translation>Accepter des amis hors de mon réseau</translation>
    </message>
    <message>
      <source>Use the public relays…</source>
      <translation>Utiliser les relais publics…</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>Adresse publique</translation>
    </message>
    <message>
      <source>Public address, or address:port</source>
      <translation>Adresse publique, ou adresse:port</translation>
    </message>
    <message>
      <source>That is not an address.</source>
      <translation>Ce n’est pas une adresse.</translation>
    </message>
    <message>
      <source>Copy the result</source>
      <translation>Copier le résultat</translation>
    </message>
    <message>
      <source>Sharp in every seat, with all conventions.</source>
      <translation>Expert à chaque place, avec toutes les conventions.</translation>
    </message>
    <message>
      <source>Your first try</source>
      <translation>Ton premier essai</translation>
    </message>
    <message>
      <source>The bots’ score</source>
      <translation>Score des bots</translation>
    </message>
    <message>
      <source>How many suits?</source>
      <translation>Combien de couleurs ?</translation>
    </message>
    <message>
      <source>Or many at once:</source>
      <translation>Ou plusieurs à la fois :</translation>
    </message>
    <message>
      <source>Swap in up to two special suits</source>
      <translation>Jusqu’à deux couleurs spéciales</translation>
    </message>
    <message>
      <source>One of each card: {usual} becomes {scarce}</source>
      <translation>Aucun doublon : {usual} devient {scarce}</translation>
    </message>
    <message>
      <source>Best {score}</source>
      <translation>Record {score}</translation>
    </message>
    <message>
      <source>More decks…</source>
      <translation>Autres jeux…</translation>
    </message>
    <message>
      <source>Copy the invite</source>
      <translation>Copier l’invitation</translation>
    </message>
    <message>
      <source>Table code</source>
      <translation>Code de table</translation>
    </message>
    <message>
      <source>What can I do?</source>
      <translation>Que faire ?</translation>
    </message>
    <message>
      <source>Connection…</source>
      <translation>Connexion…</translation>
    </message>
    <message>
      <source>Next challenges</source>
      <translation>Prochains défis</translation>
    </message>
    <message>
      <source>Build a deck</source>
      <translation>Composer un jeu</translation>
    </message>
    <message>
      <source>Use this deck</source>
      <translation>Prendre ce jeu</translation>
    </message>
    <message>
      <source>Up next</source>
      <translation>À suivre</translation>
    </message>
    <message>
      <source>★ Mastered · {score}</source>
      <translation>★ Maîtrisé · {score}</translation>
    </message>
    <message>
      <source>Rules and options</source>
      <translation>Règles et options</translation>
    </message>
    <message>
      <source>The usual here: bombs cost no points, and a 5 earns no hint token.</source>
      <translation>L’usage ici : les bombes ne coûtent rien, et un 5 ne rend pas de jeton.</translation>
    </message>
    <message>
      <source>As in the box: three bombs score 0, and a 5 earns a hint token.</source>
      <translation>Comme dans la boîte : trois bombes font 0, et un 5 rend un jeton.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Graine</translation>
    </message>
    <message>
      <source>Optional: a word or a deal code</source>
      <translation>Facultatif : mot ou code</translation>
    </message>
    <message>
      <source>Seed or deal code</source>
      <translation>Graine ou code</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>La donne</translation>
    </message>
    <message>
      <source>Clocks</source>
      <translation>Pendules</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>La table</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Terminé</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean. Each has a lesson.</source>
      <translation>Les conventions sont des accords sur le sens des indices. Chacune a sa leçon.</translation>
    </message>
    <message>
      <source>A chosen deal sets no best, since its cards may be known.</source>
      <translation>Une donne choisie n’établit pas de record, car ses cartes peuvent être connues.</translation>
    </message>
    <message>
      <source>Leave it empty for a random deal. The same seed always gives the same cards.</source>
      <translation>Laisse vide pour une donne au hasard. La même graine donne toujours les mêmes cartes.</translation>
    </message>
    <message>
      <source>Choose a face</source>
      <translation>Choisis un visage</translation>
    </message>
    <message>
      <source>The stacks so far: {score}</source>
      <translation>Les piles jusqu’ici : {score}</translation>
    </message>
    <message>
      <source>The stacks after the moves that you tried: {score}</source>
      <translation>Les piles après les coups essayés : {score}</translation>
    </message>
    <message>
      <source>The same cards. Last time: {score}</source>
      <translation>Les mêmes cartes. La dernière fois : {score}</translation>
    </message>
    <message>
      <source>{name} moves next.</source>
      <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <translation>{name} commence.</translation>
    </message>
    <message>
      <source>This is practice, and won’t count towards your best scores.</source>
      <translation>C’est un entraînement, qui ne comptera pas pour tes records.</translation>
    </message>
    <message>
      <source>The rules of this game</source>
      <translation>Les règles de cette partie</translation>
    </message>
    <message>
      <source>Together, build each stack from 1 to 5. In a turn you give a hint, play a card or discard one.</source>
      <translation>Ensemble, montez chaque pile de 1 à 5. À ton tour, tu donnes un indice, joues une carte ou en défausses une.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Niveau</translation>
    </message>
    <message>
      <source>{name}’s face: {face}</source>
      <translation>Visage de {name} : {face}</translation>
    </message>
    <message>
      <source>{name}’s level</source>
      <translation>Niveau de {name}</translation>
    </message>
    <message>
      <source>More for {name}</source>
      <translation>Plus pour {name}</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ton nom</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>Nom de {name}</translation>
    </message>
    <message>
      <source>Someone here</source>
      <translation>Quelqu’un ici</translation>
    </message>
    <message>
      <source>A friend</source>
      <translation>Un ami</translation>
    </message>
    <message>
      <source>You take turns at this screen, with the hands covered in between.</source>
      <translation>Vous jouez à tour de rôle sur cet écran, les mains étant cachées entre deux.</translation>
    </message>
    <message>
      <source>Not playing:</source>
      <translation>Ne jouent pas :</translation>
    </message>
    <message>
      <source>A game is under way</source>
      <translation>Une partie est en cours</translation>
    </message>
    <message>
      <source>You sit the next deal out.</source>
      <translation>Tu ne joues pas la prochaine partie.</translation>
    </message>
    <message>
      <source>You will be dealt in next time.</source>
      <translation>Tu joueras la prochaine partie.</translation>
    </message>
    <message>
      <source>The host has been asked for {name}’s seat.</source>
      <translation>La place de {name} a été demandée à l’hôte.</translation>
    </message>
    <message>
      <source>Watch this game</source>
      <translation>Regarder cette partie</translation>
    </message>
    <message>
      <source>Whoever watches can’t take a seat in this game.</source>
      <translation>Qui regarde ne peut plus prendre de place dans cette partie.</translation>
    </message>
    <message>
      <source>It also uses up your first try at this day’s deal.</source>
      <translation>Cela utilise aussi ton premier essai sur cette donne du jour.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Pause or resume</source>
      <translation>Mettre en pause ou reprendre</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>Joueurs…</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>La partie reprend.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <source>Checking. This takes a few seconds…</source>
      <translation>Vérification. Cela prend quelques secondes…</translation>
    </message>
    <message>
      <source>Copy details for a bug report</source>
      <translation>Copier les détails pour signaler un bug</translation>
    </message>
    <message>
      <source>The report has no names, addresses or invites.</source>
      <translation>Le rapport ne contient ni nom, ni adresse, ni invitation.</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Stockage</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Son</translation>
    </message>
    <message>
      <source>Hosting</source>
      <translation>Hébergement</translation>
    </message>
    <message>
      <source>Nearby tables</source>
      <translation>Recherche de tables</translation>
    </message>
    <message>
      <source>Router</source>
      <translation>Routeur</translation>
    </message>
    <message>
      <source>Certificate check</source>
      <translation>Vérification des certificats</translation>
    </message>
    <message>
      <source>Relays</source>
      <translation>Relais</translation>
    </message>
    <message>
      <source>{check}: works.</source>
      <translation>{check} : fonctionne.</translation>
    </message>
    <message>
      <source>{check}: has a problem.</source>
      <translation>{check} : il y a un problème.</translation>
    </message>
    <message>
      <source>{check}: not tried.</source>
      <translation>{check} : pas de test.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Groupe</translation>
    </message>
    <message>
      <source>Every group</source>
      <translation>Tous les groupes</translation>
    </message>
    <message>
      <source>Choose who played, to see their best and their trend in each mode.</source>
      <translation>Choisis un groupe pour voir son record et son évolution dans chaque mode.</translation>
    </message>
    <message>
      <source>Move between controls</source>
      <translation>Passer d’une commande à l’autre</translation>
    </message>
    <message>
      <source>Move between cards</source>
      <translation>Passer d’une carte à l’autre</translation>
    </message>
    <message>
      <source>Pick a card, or press a button</source>
      <translation>Choisir une carte ou activer un bouton</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>Se déplacer</translation>
    </message>
    <message>
      <source>At a table, this sheet lists the table’s keys too.</source>
      <translation>À une table, cette fiche liste aussi ses touches.</translation>
    </message>
    <message>
      <source>To move: go to a card with the arrow keys, press P, D, C or N, and confirm with {enter}.</source>
      <translation>Pour jouer : va sur une carte avec les flèches, appuie sur P, D, C ou N, puis confirme avec {enter}.</translation>
    </message>
    <message>
      <source>Fireworks plays Hanabi, the cooperative card game by Antoine Bauza. It is not made or endorsed by the game’s author or publishers. It is built with Qt, under the LGPL.</source>
      <translation>Fireworks permet de jouer à Hanabi, le jeu de cartes coopératif d’Antoine Bauza. Il n’est ni créé ni approuvé par l’auteur ou les éditeurs du jeu. Il utilise Qt, sous licence LGPL.</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>Téléchargements</translation>
    </message>
    <message>
      <source>Fireworks {version}</source>
      <translation>Fireworks {version}</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtrer</translation>
    </message>
    <message>
      <source>Best scores</source>
      <translation>Records</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
      <source>No game to show.</source>
      <translation>Aucune partie à afficher.</translation>
    </message>
    <message>
      <source>Every mode</source>
      <translation>Tous les modes</translation>
    </message>
    <message>
      <source>Any table</source>
      <translation>Toute table</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Mode</translation>
    </message>
    <message>
      <source>A player’s name</source>
      <translation>Nom d’un joueur</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Revoir</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Play with bots</source>
      <translation>Jouer avec des bots</translation>
    </message>
    <message>
      <source>Your sky is still empty</source>
      <translation>Ton ciel est encore vide</translation>
    </message>
    <message>
      <source>Each game that you play lights a sky here.</source>
      <translation>Chaque partie que tu joues illumine un ciel ici.</translation>
    </message>
    <message>
      <source>Delete this game?</source>
      <translation>Supprimer cette partie ?</translation>
    </message>
    <message>
      <source>Delete {count} games?</source>
      <translation>Supprimer {count} parties ?</translation>
    </message>
    <message>
      <source>This can’t be undone.</source>
      <translation>C’est irréversible.</translation>
    </message>
    <message>
      <source>First time?</source>
      <translation>Première fois ?</translation>
    </message>
    <message>
      <source>One computer</source>
      <translation>Un seul ordinateur</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Tout de suite</translation>
    </message>
    <message>
      <source>Online</source>
      <translation>En ligne</translation>
    </message>
    <message>
      <source>Code or link</source>
      <translation>Code ou lien</translation>
    </message>
    <message>
      <source>Hanabi: see every hand but your own</source>
      <translation>Hanabi : tu vois toutes les mains sauf la tienne</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Leçons</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Préférences</translation>
    </message>
    <message>
      <source>Each set of conventions builds on the one before it.</source>
      <translation>Chaque ensemble de conventions prolonge le précédent.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminée</translation>
    </message>
    <message>
      <source>You have finished this lesson.</source>
      <translation>Tu as terminé cette leçon.</translation>
    </message>
    <message>
      <source>Learn wildcards</source>
      <translation>Apprendre les jokers</translation>
    </message>
    <message>
      <source>Hint, play and discard</source>
      <translation>Indice, jeu et défausse</translation>
    </message>
    <message>
      <source>Cards of every colour</source>
      <translation>Des cartes de toutes les couleurs</translation>
    </message>
    <message>
      <source>Which card to discard</source>
      <translation>Quelle carte défausser</translation>
    </message>
    <message>
      <source>A hint says “play it”</source>
      <translation>Un indice dit « joue »</translation>
    </message>
    <message>
      <source>Which card a hint means</source>
      <translation>Quelle carte est visée</translation>
    </message>
    <message>
      <source>Hint only useful cards</source>
      <translation>N’indiquer que l’utile</translation>
    </message>
    <message>
      <source>A hint says “keep it”</source>
      <translation>Un indice dit « garde »</translation>
    </message>
    <message>
      <source>Your hinted card comes first</source>
      <translation>Ta carte indiquée d’abord</translation>
    </message>
    <message>
      <source>Play a card with no hint</source>
      <translation>Jouer sans indice</translation>
    </message>
    <message>
      <source>Wait for a later player</source>
      <translation>Attendre un autre joueur</translation>
    </message>
    <message>
      <source>A finesse that fibs</source>
      <translation>Une finesse qui ment</translation>
    </message>
    <message>
      <source>One hint, several plays</source>
      <translation>Un indice, plusieurs cartes</translation>
    </message>
    <message>
      <source>A discard says “careful”</source>
      <translation>Une défausse dit « attention »</translation>
    </message>
    <message>
      <source>A useless hint says “play”</source>
      <translation>Un indice inutile dit « joue »</translation>
    </message>
    <message>
      <source>A discard points at a card</source>
      <translation>Une défausse montre une carte</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Nuit</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Jour</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>Comme le système</translation>
    </message>
    <message>
      <source>Languages other than English are machine translations.</source>
      <translation>Les langues autres que l’anglais sont traduites automatiquement.</translation>
    </message>
    <message>
      <source>LOOK AND SOUND</source>
      <translation>IMAGE ET SON</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Texte plus grand</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Réduire les animations</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Activer les sons</translation>
    </message>
    <message>
      <source>WITH FRIENDS</source>
      <translation>ENTRE AMIS</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Débutant</translation>
    </message>
    <message>
      <source>Plain cards, and a warning before a sure mistake</source>
      <translation>Des cartes sobres, et une alerte avant une erreur certaine</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Expert</translation>
    </message>
    <message>
      <source>Odds and marks on the cards, and no warnings</source>
      <translation>Probabilités et repères sur les cartes, sans alertes</translation>
    </message>
    <message>
      <source>Warn before a sure bomb or a lost last copy</source>
      <translation>Avertir d’une bombe sûre ou d’un dernier exemplaire perdu</translation>
    </message>
    <message>
      <source>Count cards for me, with odds</source>
      <translation>Compter les cartes, avec les probabilités</translation>
    </message>
    <message>
      <source>Mark last copies and dead cards; show pace</source>
      <translation>Derniers exemplaires, cartes mortes et marge</translation>
    </message>
    <message>
      <source>Mark each player’s next discard</source>
      <translation>Marquer la prochaine défausse de chacun</translation>
    </message>
    <message>
      <source>Slowly</source>
      <translation>Lentement</translation>
    </message>
    <message>
      <source>Steadily</source>
      <translation>Posément</translation>
    </message>
    <message>
      <source>Quickly</source>
      <translation>Vite</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>Aussitôt</translation>
    </message>
    <message>
      <source>Bots move</source>
      <translation>Les bots jouent</translation>
    </message>
    <message>
      <source>A left click plays a card or hints its colour. A right click discards it or hints its number.</source>
      <translation>Un clic gauche joue une carte ou indique sa couleur. Un clic droit la défausse ou indique son chiffre.</translation>
    </message>
    <message>
      <source>AT THE TABLE</source>
      <translation>À LA TABLE</translation>
    </message>
    <message>
      <source>Single aids</source>
      <translation>Aides une à une</translation>
    </message>
    <message>
      <source>One click makes a move</source>
      <translation>Un clic joue le coup</translation>
    </message>
    <message>
      <source>The public relays</source>
      <translation>Les relais publics</translation>
    </message>
    <message>
      <source>Use the public relays when I host friends anywhere</source>
      <translation>Utiliser les relais publics quand j’accueille des amis de partout</translation>
    </message>
    <message>
      <source>To use your own, list their addresses.</source>
      <translation>Pour utiliser les tiens, indique leurs adresses.</translation>
    </message>
    <message>
      <source>Relays: how distant friends reach you</source>
      <translation>Relais : pour les amis éloignés</translation>
    </message>
    <message>
      <source>No score counts yet</source>
      <translation>Aucun score ne compte encore</translation>
    </message>
    <message>
      <source>Latest scores: {scores}</source>
      <translation>Derniers scores : {scores}</translation>
    </message>
    <message>
      <source>Where your points go</source>
      <translation>Où partent tes points</translation>
    </message>
    <message>
      <source>Your teammates’ slips</source>
      <translation>Erreurs de tes partenaires</translation>
    </message>
    <message>
      <source>Bad luck: nobody could know</source>
      <translation>Malchance : imprévisible</translation>
    </message>
    <message>
      <source>{count} point</source>
      <translation>{count} point</translation>
    </message>
    <message>
      <source>{count} points</source>
      <translation>{count} points</translation>
    </message>
    <message>
      <source>Your missed chances</source>
      <translation>Tes occasions manquées</translation>
    </message>
    <message>
      <source>Another try</source>
      <translation>Nouvel essai</translation>
    </message>
    <message>
      <source>Solve a puzzle</source>
      <translation>Résoudre un casse-tête</translation>
    </message>
    <message>
      <source>Looking through your games…</source>
      <translation>Examen de tes parties…</translation>
    </message>
    <message>
      <source>A chance that you miss in a game becomes a puzzle here.</source>
      <translation>Une occasion manquée en partie devient ici un casse-tête.</translation>
    </message>
    <message>
      <source>A puzzle that you get wrong comes back another day.</source>
      <translation>Un casse-tête raté revient un autre jour.</translation>
    </message>
    <message>
      <source>Grade {grade}</source>
      <translation>Niveau {grade}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Delete this unfinished game</source>
      <translation>Supprimer cette partie en cours</translation>
    </message>
    <message>
      <source>{count} more…</source>
      <translation>{count} de plus…</translation>
    </message>
    <message>
      <source>Delete this unfinished game?</source>
      <translation>Supprimer cette partie en cours ?</translation>
    </message>
    <message>
      <source>It can never be continued.</source>
      <translation>Elle ne pourra jamais être reprise.</translation>
    </message>
    <message>
      <source>That gives you no second first try.</source>
      <translation>Cela ne te rend pas ton premier essai.</translation>
    </message>
    <message>
      <source>Stop waiting for this table?</source>
      <translation>Ne plus attendre cette table ?</translation>
    </message>
    <message>
      <source>Can’t delete that game</source>
      <translation>Impossible de supprimer cette partie</translation>
    </message>
    <message>
      <source>Unfinished games</source>
      <translation>Parties inachevées</translation>
    </message>
    <message>
      <source>Where are your friends?</source>
      <translation>Où sont tes amis ?</translation>
    </message>
    <message>
      <source>Anywhere</source>
      <translation>N’importe où</translation>
    </message>
    <message>
      <source>Over the internet</source>
      <translation>Par internet</translation>
    </message>
    <message>
      <source>On this network</source>
      <translation>Sur ce réseau</translation>
    </message>
    <message>
      <source>The same Wi-Fi</source>
      <translation>Le même Wi-Fi</translation>
    </message>
    <message>
      <source>Use the public relays?</source>
      <translation>Utiliser les relais publics ?</translation>
    </message>
    <message>
      <source>Don’t use them</source>
      <translation>Ne pas les utiliser</translation>
    </message>
    <message>
      <source>Use the relays</source>
      <translation>Utiliser les relais</translation>
    </message>
    <message>
      <source>Join through the public relays?</source>
      <translation>Rejoindre par les relais publics ?</translation>
    </message>
    <message>
      <source>{name}’s terms</source>
      <translation>Conditions de {name}</translation>
    </message>
    <message>
      <source>Discarded</source>
      <translation>Défausse</translation>
    </message>
    <message>
      <source>Still in the hands or the deck</source>
      <translation>Encore dans les mains ou la pioche</translation>
    </message>
    <message>
      <source>A bright card has one copy left. A struck one has none, so its stack stops there.</source>
      <translation>Il reste un exemplaire d’une carte vive. D’une carte barrée, aucun : sa pile s’arrête là.</translation>
    </message>
    <message>
      <source>Bombs</source>
      <translation>Bombes</translation>
    </message>
    <message>
      <source>A hint costs one, and a discard earns one back.</source>
      <translation>Un indice en coûte un, une défausse en rend un.</translation>
    </message>
    <message>
      <source>A card that doesn’t fit explodes one. The third ends the game.</source>
      <translation>Une carte non jouable en fait exploser une. La troisième termine la partie.</translation>
    </message>
    <message>
      <source>Once it is empty, everyone has one more turn.</source>
      <translation>Quand elle est vide, chacun joue encore une fois.</translation>
    </message>
    <message>
      <source>Hints: {count}</source>
      <translation>Indices : {count}</translation>
    </message>
    <message>
      <source>The coach is speaking of this card.</source>
      <translation>Le coach parle de cette carte.</translation>
    </message>
    <message>
      <source>Right-click to write a note.</source>
      <translation>Clic droit pour écrire une note.</translation>
    </message>
    <message>
      <source>Marked: {mark}.</source>
      <translation>Marquée : {mark}.</translation>
    </message>
    <message>
      <source>! It is the last copy: if it is lost, its stack can’t be finished.</source>
      <translation>! Dernier exemplaire : s’il est perdu, sa pile ne sera jamais finie.</translation>
    </message>
    <message>
      <source>× It can never be played.</source>
      <translation>× Elle ne pourra jamais être jouée.</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>Note : {text}</translation>
    </message>
    <message>
      <source>{name}’s note: {text}</source>
      <translation>Note de {name} : {text}</translation>
    </message>
    <message>
      <source>finessed</source>
      <translation>finesse</translation>
    </message>
    <message>
      <source>chop moved</source>
      <translation>chop déplacé</translation>
    </message>
    <message>
      <source>known trash</source>
      <translation>inutile à coup sûr</translation>
    </message>
    <message>
      <source>More for this card</source>
      <translation>Plus pour cette carte</translation>
    </message>
    <message>
      <source>{enter} makes the move.</source>
      <translation>{enter} joue le coup.</translation>
    </message>
    <message>
      <source>{topic}: {preview}</source>
      <translation>{topic} : {preview}</translation>
    </message>
    <message>
      <source>Tell {name}:</source>
      <translation>Dire à {name} :</translation>
    </message>
    <message>
      <source>Explain the hint</source>
      <translation>Expliquer l’indice</translation>
    </message>
    <message>
      <source>Show what each player believed</source>
      <translation>Montrer ce que chacun croyait</translation>
    </message>
    <message>
      <source>Go to the first disagreement</source>
      <translation>Aller au premier désaccord</translation>
    </message>
    <message>
      <source>Explain the discard</source>
      <translation>Expliquer la défausse</translation>
    </message>
    <message>
      <source>Explain this move</source>
      <translation>Expliquer ce coup</translation>
    </message>
    <message>
      <source>You have had no hint yet.</source>
      <translation>Tu n’as pas encore reçu d’indice.</translation>
    </message>
    <message>
      <source>Each card now says what its holder took it for.</source>
      <translation>Chaque carte dit maintenant pour quoi on la prenait.</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed}</source>
      <translation>Tour {turn} : {deed}</translation>
    </message>
    <message>
      <source>It’s me: show the table</source>
      <translation>C’est moi : montrer la table</translation>
    </message>
    <message>
      <source>Pass the computer to</source>
      <translation>Passe l’ordinateur à</translation>
    </message>
    <message>
      <source>Everyone else: look away now.</source>
      <translation>Les autres : ne regardez pas.</translation>
    </message>
    <message>
      <source>SINCE YOUR LAST TURN</source>
      <translation>DEPUIS TON DERNIER TOUR</translation>
    </message>
    <message>
      <source>SO FAR</source>
      <translation>JUSQU’ICI</translation>
    </message>
    <message>
      <source>The cards are dealt.</source>
      <translation>Les cartes sont distribuées.</translation>
    </message>
    <message>
      <source>Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask.</source>
      <translation>Les autres peuvent entendre un lecteur d’écran : mets un casque. Aucune carte en main n’est lue sans ta demande.</translation>
    </message>
    <message>
      <source>First try: {outcome}</source>
      <translation>Premier essai : {outcome}</translation>
    </message>
    <message>
      <source>Drop here to play</source>
      <translation>Dépose ici pour jouer</translation>
    </message>
    <message>
      <source>Drop here to discard</source>
      <translation>Dépose ici pour défausser</translation>
    </message>
    <message>
      <source>Discard this card?</source>
      <translation>Défausser cette carte ?</translation>
    </message>
    <message>
      <source>Discard?</source>
      <translation>Défausser ?</translation>
    </message>
    <message>
      <source>of {most}</source>
      <translation>sur {most}</translation>
    </message>
    <message>
      <source>See where points were lost</source>
      <translation>Voir les points perdus</translation>
    </message>
    <message>
      <source>Review {count} missed chance</source>
      <translation>Revoir {count} occasion manquée</translation>
    </message>
    <message>
      <source>Review {count} missed chances</source>
      <translation>Revoir {count} occasions manquées</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Share a picture…</source>
      <translation>Partager une image…</translation>
    </message>
    <message>
      <source>Play on from here…</source>
      <translation>Reprendre d’ici…</translation>
    </message>
    <message>
      <source>Play this deal again…</source>
      <translation>Rejouer cette donne…</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <translation>Copier le code de donne</translation>
    </message>
    <message>
      <source>Copy as hanab.live link</source>
      <translation>Copier comme lien hanab.live</translation>
    </message>
    <message>
      <source>Export for hanab.live…</source>
      <translation>Exporter pour hanab.live…</translation>
    </message>
    <message>
      <source>Copy or export</source>
      <translation>Copier ou exporter</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Relecture</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Partager</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Plus…</translation>
    </message>
    <message>
      <source>Export the game instead, and send the file.</source>
      <translation>Exporte plutôt la partie et envoie le fichier.</translation>
    </message>
    <message>
      <source>On its day, your friends find it on Home.</source>
      <translation>Le jour même, tes amis la trouvent sur l’accueil.</translation>
    </message>
    <message>
      <source>This deal has no code</source>
      <translation>Cette donne n’a pas de code</translation>
    </message>
    <message>
      <source>Copied. A friend who types it as the seed of a game for {count} gets the same cards.</source>
      <translation>Copié. Un ami qui le saisit comme graine d’une partie à {count} aura les mêmes cartes.</translation>
    </message>
    <message>
      <source>oldest</source>
      <translation>plus vieille</translation>
    </message>
    <message>
      <source>next</source>
      <translation>ensuite</translation>
    </message>
    <message>
      <source>as they see it</source>
      <translation>de son point de vue</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Score {score}</translation>
    </message>
    <message>
      <source>of {most} · turn {turn}</source>
      <translation>sur {most} · tour {turn}</translation>
    </message>
    <message>
      <source>of {most} · after turn {turn}</source>
      <translation>sur {most} · après le tour {turn}</translation>
    </message>
    <message>
      <source>of {most} · the deal</source>
      <translation>sur {most} · la donne</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Non connecté</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <source>What comes of it</source>
      <translation>Ce qui s’ensuit</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Partie finie</translation>
    </message>
    <message>
      <source>Looking back</source>
      <translation>Retour en arrière</translation>
    </message>
    <message>
      <source>The bots play this deal</source>
      <translation>Les bots jouent cette donne</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>Et si…</translation>
    </message>
    <message>
      <source>What if? {name} to move</source>
      <translation>Et si ? À {name} de jouer</translation>
    </message>
    <message>
      <source>Review: {score} of a possible {best}</source>
      <translation>Analyse : {score} sur {best} possibles</translation>
    </message>
    <message>
      <source>Write a note on the card…</source>
      <translation>Écrire une note sur la carte…</translation>
    </message>
    <message>
      <source>See the hand as its holder does</source>
      <translation>Voir la main comme son joueur</translation>
    </message>
    <message>
      <source>Choose to play the card</source>
      <translation>Choisir de jouer la carte</translation>
    </message>
    <message>
      <source>Choose to discard the card</source>
      <translation>Choisir de défausser la carte</translation>
    </message>
    <message>
      <source>Choose to hint its colour</source>
      <translation>Choisir d’indiquer sa couleur</translation>
    </message>
    <message>
      <source>Choose to hint its number</source>
      <translation>Choisir d’indiquer son chiffre</translation>
    </message>
    <message>
      <source>Read out my hand</source>
      <translation>Lire ma main</translation>
    </message>
    <message>
      <source>Read out the next teammate’s hand</source>
      <translation>Lire la main de l’équipier suivant</translation>
    </message>
    <message>
      <source>Read out the stacks</source>
      <translation>Lire les piles</translation>
    </message>
    <message>
      <source>Read out the tokens and the deck</source>
      <translation>Lire les jetons et la pioche</translation>
    </message>
    <message>
      <source>Read out the discards</source>
      <translation>Lire la défausse</translation>
    </message>
    <message>
      <source>Read out the last round</source>
      <translation>Lire le dernier tour de table</translation>
    </message>
    <message>
      <source>Suggest a move</source>
      <translation>Suggérer un coup</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>Reprendre mon dernier coup</translation>
    </message>
    <message>
      <source>Go to my cards</source>
      <translation>Aller à mes cartes</translation>
    </message>
    <message>
      <source>Go to my card {place}</source>
      <translation>Aller à ma carte {place}</translation>
    </message>
    <message>
      <source>Typing makes no move. Press an arrow key, Tab or Esc first.</source>
      <translation>Écrire ne joue aucun coup. Appuie d’abord sur une flèche, Tab ou Échap.</translation>
    </message>
    <message>
      <source>Press {enter} for “{button}”.</source>
      <translation>Appuie sur {enter} pour « {button} ».</translation>
    </message>
    <message>
      <source>The hands are covered.</source>
      <translation>Les mains sont cachées.</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Retour à la table</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>Passer la leçon</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Leçon suivante</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Journal</translation>
    </message>
    <message>
      <source>Hints only</source>
      <translation>Indices seuls</translation>
    </message>
    <message>
      <source>That was the last copy.</source>
      <translation>C’était le dernier exemplaire.</translation>
    </message>
    <message>
      <source>Since your last turn</source>
      <translation>Depuis ton dernier tour</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Your note on this card</source>
      <translation>Ta note sur cette carte</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Write anything, such as “keep”</source>
      <translation>Écris un mot, comme « garde »</translation>
    </message>
    <message>
      <source>Only you see it until the game is over.</source>
      <translation>Personne d’autre ne la voit avant la fin.</translation>
    </message>
    <message>
      <source>Or cross out what you think it isn’t:</source>
      <translation>Ou barre ce qu’elle n’est sans doute pas :</translation>
    </message>
    <message>
      <source>Type “r2” to guess red 2, or “r1, b2” for red 1 or blue 2.</source>
      <translation>« r2 » suppose le 2 rouge, et « r1, b2 » le 1 rouge ou le 2 bleu.</translation>
    </message>
    <message>
      <source>For experts</source>
      <translation>Pour les experts</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Garder</translation>
    </message>
    <message>
      <source>Cross out {topic}</source>
      <translation>Barrer {topic}</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Annuler le coup</translation>
    </message>
    <message>
      <source>A game in which you make a suggested move sets no best.</source>
      <translation>Une partie où tu joues un coup suggéré n’établit pas de record.</translation>
    </message>
    <message>
      <source>The hands are covered. The stacks, tokens and discards are for everyone to see.</source>
      <translation>Les mains sont cachées. Piles, jetons et défausse restent visibles de tous.</translation>
    </message>
    <message>
      <source>Sending your move…</source>
      <translation>Envoi de ton coup…</translation>
    </message>
    <message>
      <source>Waiting for {name}, who is away.</source>
      <translation>On attend {name}, qui n’est pas là.</translation>
    </message>
    <message>
      <source>Waiting for {name}.</source>
      <translation>On attend {name}.</translation>
    </message>
    <message>
      <source>Pick one of your cards to play or discard. No hint token is left.</source>
      <translation>Choisis une de tes cartes à jouer ou à défausser. Plus de jeton d’indice.</translation>
    </message>
    <message>
      <source>Pick a teammate’s card to give a hint, or one of your own to play or discard.</source>
      <translation>Choisis la carte d’un équipier pour un indice, ou une des tiennes à jouer ou à défausser.</translation>
    </message>
    <message>
      <source>max</source>
      <translation>max</translation>
    </message>
    <message>
      <source>The highest score that the discards and the turns that are left allow.</source>
      <translation>Le meilleur score que permettent la défausse et les tours restants.</translation>
    </message>
    <message>
      <source>pace</source>
      <translation>marge</translation>
    </message>
    <message>
      <source>How many more discards cost no point. Below 0, that many points are gone.</source>
      <translation>Le nombre de défausses qui ne coûteront aucun point. Sous 0, autant de points sont perdus.</translation>
    </message>
    <message>
      <source>efficiency</source>
      <translation>efficacité</translation>
    </message>
    <message>
      <source>Efficiency is the cards played or hinted, less those that everyone knows to be useless, for each hint, bomb and token wasted at 8.</source>
      <translation>L’efficacité compte les cartes jouées ou indiquées, moins celles que tous savent inutiles, par indice, bombe et jeton gaspillé à 8.</translation>
    </message>
    <message>
      <source>needed</source>
      <translation>requise</translation>
    </message>
    <message>
      <source>Needed is how many new cards each hint must get from now on, for the highest score.</source>
      <translation>L’efficacité requise est le nombre de nouvelles cartes que chaque indice doit désormais obtenir pour le meilleur score.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Voir la solution</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Casse-tête suivant</translation>
    </message>
    <message>
      <source>Your progress can’t be saved, so it lasts only until you quit.</source>
      <translation>Ta progression ne peut pas être enregistrée : elle sera perdue en quittant.</translation>
    </message>
    <message>
      <source>All puzzles</source>
      <translation>Tous les casse-tête</translation>
    </message>
    <message>
      <source>Let’s see…</source>
      <translation>Voyons…</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>À toi de jouer</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>Pas tout à fait</translation>
    </message>
    <message>
      <source>Have another look</source>
      <translation>Regarde encore</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La solution</translation>
    </message>
    <message>
      <source>That’s it</source>
      <translation>C’est ça</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Résolu !</translation>
    </message>
    <message>
      <source>From your game</source>
      <translation>De ta partie</translation>
    </message>
    <message>
      <source>This game is unfinished, so it is shown only as far as you saw it, without your cards.</source>
      <translation>Cette partie est inachevée : elle n’est montrée que jusqu’où tu l’as vue, sans tes cartes.</translation>
    </message>
    <message>
      <source>All hands open</source>
      <translation>Mains visibles</translation>
    </message>
    <message>
      <source>As {name} saw it</source>
      <translation>Vu par {name}</translation>
    </message>
    <message>
      <source>Whose view</source>
      <translation>Point de vue</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <translation>Retour à l’analyse</translation>
    </message>
    <message>
      <source>Try a line</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>What if someone had moved differently? Make other moves from this turn on.</source>
      <translation>Et si quelqu’un avait joué autrement ? Essaie d’autres coups à partir de ce tour.</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Retour au jeu</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>The small cards are what the holder had in mind. Orange means wrong.</source>
      <translation>Les petites cartes montrent ce que pensait le joueur. Orange : il se trompait.</translation>
    </message>
    <message>
      <source>Pick a card to move for {name}.</source>
      <translation>Choisis une carte pour jouer pour {name}.</translation>
    </message>
    <message>
      <source>The best score, turn by turn</source>
      <translation>Le meilleur score, tour par tour</translation>
    </message>
    <message>
      <source>Still in reach: {score}</source>
      <translation>Encore possible : {score}</translation>
    </message>
    <message>
      <source>Page Up and Page Down go to the turns that mattered.</source>
      <translation>Page précédente et Page suivante mènent aux tours décisifs.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Défaire</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Refaire</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Tour précédent</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Tour suivant</translation>
    </message>
    <message>
      <source>Autoplay</source>
      <translation>Lecture</translation>
    </message>
    <message>
      <source>The bots score {score}</source>
      <translation>Les bots marquent {score}</translation>
    </message>
    <message>
      <source>The same deal</source>
      <translation>La même donne</translation>
    </message>
    <message>
      <source>Like you, they can’t see their own cards.</source>
      <translation>Comme toi, ils ne voient pas leurs propres cartes.</translation>
    </message>
    <message>
      <source>You can still step through the game, and try a line.</source>
      <translation>Tu peux quand même parcourir la partie et essayer une variante.</translation>
    </message>
    <message>
      <source>The review could not be worked out.</source>
      <translation>L’analyse n’a pas pu être calculée.</translation>
    </message>
    <message>
      <source>Looking for the turns that mattered…</source>
      <translation>Recherche des tours décisifs…</translation>
    </message>
    <message>
      <source>Working out what this deal allowed…</source>
      <translation>Calcul de ce que cette donne permettait…</translation>
    </message>
    <message>
      <source>Nobody’s fault · turn {turn}</source>
      <translation>La faute à personne · tour {turn}</translation>
    </message>
    <message>
      <source>Try that turn again</source>
      <translation>Rejouer ce tour</translation>
    </message>
    <message>
      <source>After turn {turn}</source>
      <translation>Après le tour {turn}</translation>
    </message>
    <message>
      <source>That is with every card in sight.</source>
      <translation>Cela, en voyant toutes les cartes.</translation>
    </message>
    <message>
      <source>Find a better move for {name}</source>
      <translation>Trouve un meilleur coup pour {name}</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Trouve un meilleur coup</translation>
    </message>
    <message>
      <source>Seeing what comes of it…</source>
      <translation>Voyons ce qui s’ensuit…</translation>
    </message>
    <message>
      <source>Safe, but slow</source>
      <translation>Sûr, mais lent</translation>
    </message>
    <message>
      <source>A better move</source>
      <translation>Un meilleur coup</translation>
    </message>
    <message>
      <source>Yes, that works!</source>
      <translation>Oui, ça marche !</translation>
    </message>
    <message>
      <source>Play on with the bots</source>
      <translation>Continuer avec les bots</translation>
    </message>
    <message>
      <source>Playing on</source>
      <translation>La partie continue</translation>
    </message>
    <message>
      <source>The real game scored {score}.</source>
      <translation>La vraie partie a fini à {score}.</translation>
    </message>
    <message>
      <source>This time you score {score}</source>
      <translation>Cette fois, tu marques {score}</translation>
    </message>
    <message>
      <source>Let the bots finish</source>
      <translation>Laisser les bots finir</translation>
    </message>
    <message>
      <source>Bots have the other seats.</source>
      <translation>Des bots occupent les autres places.</translation>
    </message>
    <message>
      <source>Can you do better?</source>
      <translation>Peux-tu faire mieux ?</translation>
    </message>
    <message>
      <source>This line scores {score}</source>
      <translation>Cette variante marque {score}</translation>
    </message>
    <message>
      <source>What if {name} had moved differently? Pick a card. The real game stays as it was.</source>
      <translation>Et si {name} avait joué autrement ? Choisis une carte. La vraie partie ne change pas.</translation>
    </message>
    <message>
      <source>{count} more point was within reach</source>
      <translation>{count} point de plus était à portée</translation>
    </message>
    <message>
      <source>{count} more points were within reach</source>
      <translation>{count} points de plus étaient à portée</translation>
    </message>
    <message>
      <source>Well played: only luck cost you points</source>
      <translation>Bien joué : seule la malchance a coûté des points</translation>
    </message>
    <message>
      <source>No point had been lost when the game was given up</source>
      <translation>Aucun point n’était perdu au moment de l’abandon</translation>
    </message>
    <message>
      <source>No turn is proved to have cost a point.</source>
      <translation>Rien ne prouve qu’un tour ait coûté un point.</translation>
    </message>
    <message>
      <source>Summing up</source>
      <translation>Bilan</translation>
    </message>
    <message>
      <source>{number} of {count} chance · turn {turn}</source>
      <translation>Occasion {number} sur {count} · tour {turn}</translation>
    </message>
    <message>
      <source>{number} of {count} chances · turn {turn}</source>
      <translation>Occasion {number} sur {count} · tour {turn}</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Voir le meilleur coup</translation>
    </message>
    <message>
      <source>Next chance</source>
      <translation>Occasion suivante</translation>
    </message>
    <message>
      <source>Sum up</source>
      <translation>Voir le bilan</translation>
    </message>
    <message>
      <source>Bots answer</source>
      <translation>Les bots répondent</translation>
    </message>
    <message>
      <source>After each of your moves, bots move for the other seats.</source>
      <translation>Après chacun de tes coups, des bots jouent pour les autres places.</translation>
    </message>
    <message>
      <source>Watch the bots play this deal</source>
      <translation>Regarder les bots jouer cette donne</translation>
    </message>
    <message>
      <source>Cover (Esc)</source>
      <translation>Cacher (Échap)</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Partir</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <source>LOG</source>
      <translation>JOURNAL</translation>
    </message>
    <message>
      <source>The game ends here, with the score as it stands. The replay then shows every hand.</source>
      <translation>La partie s’arrête ici, sur le score actuel. La relecture montre ensuite toutes les mains.</translation>
    </message>
    <message>
      <source>Give up this game?</source>
      <translation>Abandonner cette partie ?</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>Revenir en arrière</translation>
    </message>
    <message>
      <source>This game</source>
      <translation>Cette partie</translation>
    </message>
    <message>
      <source>Cards by keyboard</source>
      <translation>Cartes au clavier</translation>
    </message>
    <message>
      <source>Read out</source>
      <translation>Lire à voix haute</translation>
    </message>
    <message>
      <source>Give up…</source>
      <translation>Abandonner…</translation>
    </message>
    <message>
      <source>Cover the table</source>
      <translation>Cacher la table</translation>
    </message>
    <message>
      <source>Put the card down</source>
      <translation>Reposer la carte</translation>
    </message>
    <message>
      <source>Take back your move?</source>
      <translation>Reprendre votre coup ?</translation>
    </message>
    <message>
      <source>Take back {name}’s move?</source>
      <translation>Annuler le coup de {name} ?</translation>
    </message>
    <message>
      <source>The other players must agree.</source>
      <translation>Les autres doivent être d’accord.</translation>
    </message>
    <message>
      <source>Share this sky</source>
      <translation>Partager ce ciel</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>Copier l’image</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Enregistrer…</translation>
    </message>
    <message>
      <source>Not a first try</source>
      <translation>Pas un premier essai</translation>
    </message>
    <message>
      <source>Deal code: {code}</source>
      <translation>Code de donne : {code}</translation>
    </message>
    <message>
      <source>Where it slipped away</source>
      <translation>Où les points ont filé</translation>
    </message>
    <message>
      <source>It cost {count} point.</source>
      <translation>Cela a coûté {count} point.</translation>
    </message>
    <message>
      <source>It cost {count} points.</source>
      <translation>Cela a coûté {count} points.</translation>
    </message>
    <message>
      <source>It cost a bomb.</source>
      <translation>Cela a coûté une bombe.</translation>
    </message>
    <message>
      <source>bomb</source>
      <translation>bombe</translation>
    </message>
    <message>
      <source>luck</source>
      <translation>hasard</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Tour</translation>
    </message>
    <message>
      <source>Export a finished game to keep it.</source>
      <translation>Exporte une partie terminée pour la garder.</translation>
    </message>
    <message>
      <source>It could not be saved, so the latest moves will be lost.</source>
      <translation>Elle n’a pas pu être enregistrée : les derniers coups seront perdus.</translation>
    </message>
    <message>
      <source>You may not be able to come back to this table.</source>
      <translation>Tu ne pourras peut-être pas revenir à cette table.</translation>
    </message>
    <message>
      <source>Not everything is saved</source>
      <translation>Tout n’est pas enregistré</translation>
    </message>
    <message>
      <source>Go on without saving</source>
      <translation>Continuer sans enregistrer</translation>
    </message>
    <message>
      <source>Go to a message’s buttons</source>
      <translation>Aller aux boutons d’un message</translation>
    </message>
    <message>
      <source>{keys} goes to the answers.</source>
      <translation>{keys} mène aux réponses.</translation>
    </message>
  </context>
</TS>
