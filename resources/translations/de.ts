<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>Fireworks</name>
    <message>
      <source>By its hints and the cards in sight, this card can’t fit. A bomb will explode.</source>
      <translation>Nach ihren Hinweisen und den sichtbaren Karten kann diese Karte nicht passen. Eine Bombe wird explodieren.</translation>
    </message>
    <message>
      <source>By its hints and the cards in sight, this is a last copy. Its stack could never be finished.</source>
      <translation>Nach ihren Hinweisen und den sichtbaren Karten ist dies ein letztes Exemplar. Ihre Reihe könnte nie fertig werden.</translation>
    </message>
    <message>
      <source>Games can be saved and read.</source>
      <translation>Spiele lassen sich speichern und lesen.</translation>
    </message>
    <message>
      <source>A sound was played. If you heard nothing, check the volume.</source>
      <translation>Ein Ton wurde abgespielt. Wenn du nichts gehört hast, prüfe die Lautstärke.</translation>
    </message>
    <message>
      <source>No sound could be played. The game works without.</source>
      <translation>Es ließ sich kein Ton abspielen. Das Spiel geht auch ohne.</translation>
    </message>
    <message>
      <source>Fireworks can’t open a table here ({cause}).</source>
      <translation>Fireworks kann hier keinen Tisch öffnen ({cause}).</translation>
    </message>
    <message>
      <source>It needs an open table.</source>
      <translation>Dafür ist ein offener Tisch nötig.</translation>
    </message>
    <message>
      <source>A table opened on port {port}, and this computer joined it. Only a friend can try your firewall.</source>
      <translation>Ein Tisch wurde auf Port {port} geöffnet, und dieser Computer ist beigetreten. Deine Firewall kann nur jemand anderes testen.</translation>
    </message>
    <message>
      <source>A table could be announced on this network, and found.</source>
      <translation>Ein Tisch ließ sich in diesem Netzwerk ankündigen und finden.</translation>
    </message>
    <message>
      <source>Tables on this network can’t be listed. Use an invite.</source>
      <translation>Tische in diesem Netzwerk lassen sich nicht auflisten. Nutze eine Einladung.</translation>
    </message>
    <message>
      <source>Your router opened a port when it was asked.</source>
      <translation>Dein Router hat auf Anfrage einen Port geöffnet.</translation>
    </message>
    <message>
      <source>Friends outside will need a relay.</source>
      <translation>Freunde von außerhalb brauchen ein Relay.</translation>
    </message>
    <message>
      <source>This system can check a relay’s certificate.</source>
      <translation>Dieses System kann das Zertifikat eines Relays prüfen.</translation>
    </message>
    <message>
      <source>This system’s certificate check can’t be used, so a wss:// relay can’t be reached.</source>
      <translation>Die Zertifikatsprüfung dieses Systems lässt sich nicht nutzen, daher ist ein wss://-Relay nicht erreichbar.</translation>
    </message>
    <message>
      <source>You are asked about relays when you first host for friends anywhere.</source>
      <translation>Du wirst nach Relays gefragt, wenn du zum ersten Mal für Freunde überall einen Tisch öffnest.</translation>
    </message>
    <message>
      <source>The host has made a new invite, which only they can pass on.</source>
      <translation>Der Gastgeber hat eine neue Einladung erstellt, die nur er weitergeben kann.</translation>
    </message>
    <message>
      <source>The host’s computer has stopped saving, but you can play on.</source>
      <translation>Der Computer des Gastgebers speichert nicht mehr, aber du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>d MMMM</source>
      <translation>d. MMMM</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d. MMM yyyy</translation>
    </message>
    <message>
      <source>today</source>
      <translation>heute</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>gestern</translation>
    </message>
    <message>
      <source>Your guests will be sent away.</source>
      <translation>Deine Gäste werden weggeschickt.</translation>
    </message>
    <message>
      <source>You are at {address}.</source>
      <translation>Deine Adresse: {address}.</translation>
    </message>
    <message>
      <source>The code works only for friends who have your relay in their Preferences.</source>
      <translation>Der Code funktioniert nur bei Freunden, die dein Relay in ihren Einstellungen haben.</translation>
    </message>
    <message>
      <source>Port {port} was in use.</source>
      <translation>Port {port} war belegt.</translation>
    </message>
    <message>
      <source>Through a relay: {names}.</source>
      <translation>Über ein Relay: {names}.</translation>
    </message>
    <message>
      <source>The table was not handed over, so it is still here.</source>
      <translation>Der Tisch wurde nicht übergeben und ist noch hier.</translation>
    </message>
    <message>
      <source>The new host’s computer can’t be reached from here, so the table is still here.</source>
      <translation>Der Computer des neuen Gastgebers ist von hier nicht erreichbar, darum ist der Tisch noch hier.</translation>
    </message>
    <message>
      <source>The hand-over could not be saved, so the table is still here.</source>
      <translation>Die Übergabe konnte nicht gespeichert werden, darum ist der Tisch noch hier.</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Gastgeber</translation>
    </message>
    <message>
      <source>Another window has a table open under the same invite. Close that table first.</source>
      <translation>In einem anderen Fenster ist ein Tisch mit derselben Einladung offen. Schließe zuerst diesen Tisch.</translation>
    </message>
    <message>
      <source>On your network. The host is asked to let you in.</source>
      <translation>In deinem Netzwerk. Der Gastgeber wird gefragt, ob du hereindarfst.</translation>
    </message>
    <message>
      <source>A server’s table</source>
      <translation>Tisch eines Servers</translation>
    </message>
    <message>
      <source>From any network</source>
      <translation>Aus jedem Netzwerk</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Gast</translation>
    </message>
    <message>
      <source>Works on this network only</source>
      <translation>Gilt nur in diesem Netzwerk</translation>
    </message>
    <message>
      <source>One from your own games</source>
      <translation>Eins aus deinen Spielen</translation>
    </message>
    <message>
      <source>{count} from your own games</source>
      <translation>{count} aus deinen Spielen</translation>
    </message>
    <message>
      <source>One to try again</source>
      <translation>Eins zum Wiederholen</translation>
    </message>
    <message>
      <source>{count} to try again</source>
      <translation>{count} zum Wiederholen</translation>
    </message>
    <message>
      <source>One solved</source>
      <translation>Eins gelöst</translation>
    </message>
    <message>
      <source>{count} solved</source>
      <translation>{count} gelöst</translation>
    </message>
    <message>
      <source>Find the right move</source>
      <translation>Finde den richtigen Zug</translation>
    </message>
    <message>
      <source>Whoever has the invite can join, so share it only with friends.</source>
      <translation>Wer die Einladung hat, kann beitreten. Teile sie nur mit Freunden.</translation>
    </message>
    <message>
      <source>No move can be made without a connection.</source>
      <translation>Ohne Verbindung ist kein Zug möglich.</translation>
    </message>
    <message>
      <source>No move can be made while the host changes.</source>
      <translation>Während der Gastgeber wechselt, ist kein Zug möglich.</translation>
    </message>
    <message>
      <source>The last rounds</source>
      <translation>Die letzten Runden</translation>
    </message>
    <message>
      <source>Saving a card</source>
      <translation>Eine Karte retten</translation>
    </message>
    <message>
      <source>A clear hint</source>
      <translation>Ein klarer Hinweis</translation>
    </message>
    <message>
      <source>Getting a card played</source>
      <translation>Eine Karte spielen lassen</translation>
    </message>
    <message>
      <source>Playing in time</source>
      <translation>Rechtzeitig spielen</translation>
    </message>
    <message>
      <source>A safe move</source>
      <translation>Ein sicherer Zug</translation>
    </message>
    <message>
      <source>The game is nearly over. Find the move that leads to the highest score.</source>
      <translation>Die Partie ist fast vorbei. Finde den Zug, der die meisten Punkte bringt.</translation>
    </message>
    <message>
      <source>A 5 earns no token here.</source>
      <translation>Eine 5 bringt hier kein Hinweisplättchen.</translation>
    </message>
    <message>
      <source>Get {name}’s {face} played before your next turn.</source>
      <translation>Sorg dafür, dass {name} {face} vor deinem nächsten Zug spielt.</translation>
    </message>
    <message>
      <source>You know enough to play one of your cards. Which is it?</source>
      <translation>Du weißt genug, um eine deiner Karten zu spielen. Welche ist es?</translation>
    </message>
    <message>
      <source>Find a safe move: one that leads to no bomb, and loses no card that is needed.</source>
      <translation>Finde einen sicheren Zug: einen, der zu keiner Bombe führt und keine nötige Karte kostet.</translation>
    </message>
    <message>
      <source>That does no harm, but it gets no card played or saved, and another move does.</source>
      <translation>Das schadet nicht, bringt aber keine Karte ins Spiel und rettet keine. Ein anderer Zug tut das.</translation>
    </message>
    <message>
      <source>That is the move that was made in the game.</source>
      <translation>Das ist der Zug aus der Partie.</translation>
    </message>
    <message>
      <source>It works on this deal, but not on others that look the same to you.</source>
      <translation>Bei dieser Verteilung klappt es, aber nicht bei anderen, die für dich gleich aussehen.</translation>
    </message>
    <message>
      <source>{name} now plays {other}, and keeps {face}.</source>
      <translation>{name} spielt nun {other} und behält {face}.</translation>
    </message>
    <message>
      <source>{name} now discards {other}, and keeps {face}.</source>
      <translation>{name} wirft nun {other} ab und behält {face}.</translation>
    </message>
    <message>
      <source>A hint draws no card, so the game lasts longer.</source>
      <translation>Ein Hinweis zieht keine Karte, also dauert die Partie länger.</translation>
    </message>
    <message>
      <source>The team plays {cards}, for {score}.</source>
      <translation>Das Team spielt {cards} und erreicht {score}.</translation>
    </message>
    <message>
      <source>The real game went otherwise. {deed}</source>
      <translation>Die echte Partie lief anders. {deed}</translation>
    </message>
    <message>
      <source>Suppose you tell {name} about {topic} instead.</source>
      <translation>Angenommen, du zeigst {name} stattdessen {topic}.</translation>
    </message>
    <message>
      <source>Suppose you make the usual discard instead.</source>
      <translation>Angenommen, du wirfst stattdessen wie üblich ab.</translation>
    </message>
    <message>
      <source>Suppose you play your {face} instead.</source>
      <translation>Angenommen, du spielst stattdessen {face}.</translation>
    </message>
    <message>
      <source>Then too few turns are left to play every card.</source>
      <translation>Dann bleiben zu wenige Züge, um alle Karten zu spielen.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight show that this card can’t fit.</source>
      <translation>Die Hinweise und die sichtbaren Karten zeigen, dass diese Karte nicht passen kann.</translation>
    </message>
    <message>
      <source>That gives up a card that may be needed.</source>
      <translation>Damit geht eine Karte verloren, die noch gebraucht werden kann.</translation>
    </message>
    <message>
      <source>That is a guess. For all that you know, it could be {face}, which doesn’t fit.</source>
      <translation>Das ist geraten. Nach allem, was du weißt, könnte es {face} sein, und das passt nicht.</translation>
    </message>
    <message>
      <source>Then {name} believes that {face} is {faces}, and may later misplay it or let it go.</source>
      <translation>Dann hält {name} {face} für {faces} und spielt die Karte später vielleicht falsch oder wirft sie ab.</translation>
    </message>
    <message>
      <source>Then the third bomb ends the game.</source>
      <translation>Dann beendet die dritte Bombe die Partie.</translation>
    </message>
    <message>
      <source>Then the game ends at {score}, without {cards}.</source>
      <translation>Dann endet die Partie bei {score}, ohne {cards}.</translation>
    </message>
    <message>
      <source>Then {name} tries {face}, and a bomb explodes.</source>
      <translation>Dann versucht {name} {face}, und eine Bombe explodiert.</translation>
    </message>
    <message>
      <source>Then {name} discards the last {face}.</source>
      <translation>Dann wirft {name} das letzte Exemplar von {face} ab.</translation>
    </message>
    <message>
      <source>Then {name} discards {face}.</source>
      <translation>Dann wirft {name} {face} ab.</translation>
    </message>
    <message>
      <source>Then {name} is misled about {face}, and may later misplay it.</source>
      <translation>Dann täuscht sich {name} über {face} und spielt die Karte später vielleicht falsch.</translation>
    </message>
    <message>
      <source>Then {name} doesn’t play {face}.</source>
      <translation>Dann spielt {name} {face} nicht.</translation>
    </message>
    <message>
      <source>That leaves a card unplayed that you could know to fit.</source>
      <translation>So bleibt eine Karte liegen, von der du wissen kannst, dass sie passt.</translation>
    </message>
    <message>
      <source>Steady bot</source>
      <translation>Basis-Bot</translation>
    </message>
    <message>
      <source>Sharp bot</source>
      <translation>Profi-Bot</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Basis</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Profi</translation>
    </message>
    <message>
      <source>Steady gives plain hints, and suits newcomers.</source>
      <translation>Basis gibt einfache Hinweise und passt zu Neulingen.</translation>
    </message>
    <message>
      <source>Sharp scores more, with subtler hints.</source>
      <translation>Profi holt mit feineren Hinweisen mehr Punkte.</translation>
    </message>
    <message>
      <source>a card</source>
      <translation>eine Karte</translation>
    </message>
    <message>
      <source>The hints and the cards in sight prove that it fits.</source>
      <translation>Die Hinweise und die sichtbaren Karten beweisen, dass sie passt.</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should fit.</source>
      <translation>Die Hinweise weisen sie als Karte zum Spielen aus, also sollte sie passen.</translation>
    </message>
    <message>
      <source>A hint about another card only makes sense if this one fits.</source>
      <translation>Ein Hinweis zu einer anderen Karte ergibt nur Sinn, wenn diese passt.</translation>
    </message>
    <message>
      <source>A hint about useless cards only makes sense if this one fits.</source>
      <translation>Ein Hinweis zu nutzlosen Karten ergibt nur Sinn, wenn diese passt.</translation>
    </message>
    <message>
      <source>A teammate’s unexpected discard pointed at this place in the hand.</source>
      <translation>Ein unerwarteter Abwurf im Team zeigte auf diesen Platz in der Hand.</translation>
    </message>
    <message>
      <source>It is a guess, but the team can spare a bomb.</source>
      <translation>Das ist geraten, aber das Team verkraftet eine Bombe.</translation>
    </message>
    <message>
      <source>It is meant to get {card} played.</source>
      <translation>Damit soll {card} gespielt werden.</translation>
    </message>
    <message>
      <source>What it rules out should get {card} played, once that fits.</source>
      <translation>Durch das, was er ausschließt, soll {card} gespielt werden, sobald die Karte passt.</translation>
    </message>
    <message>
      <source>It points at {card}, so that a card hinted earlier is played before it.</source>
      <translation>Er zeigt auf {card}, damit vorher eine früher getroffene Karte gespielt wird.</translation>
    </message>
    <message>
      <source>It points at {card}, so that a teammate plays a missing card blind.</source>
      <translation>Er zeigt auf {card}, damit jemand eine fehlende Karte blind spielt.</translation>
    </message>
    <message>
      <source>It points at {card}, so that the next player plays their newest unhinted card blind.</source>
      <translation>Er zeigt auf {card}, damit die nächste Person ihre neueste Karte ohne Hinweis blind spielt.</translation>
    </message>
    <message>
      <source>It points at useless cards, so that {card} is played blind.</source>
      <translation>Er zeigt auf nutzlose Karten, damit {card} blind gespielt wird.</translation>
    </message>
    <message>
      <source>It saves {card}, which can be played, though that may take a second hint.</source>
      <translation>Er rettet {card}. Die Karte ist spielbar, braucht aber vielleicht einen zweiten Hinweis.</translation>
    </message>
    <message>
      <source>It saves {card} from being discarded next.</source>
      <translation>Er rettet {card} vor dem nächsten Abwurf.</translation>
    </message>
    <message>
      <source>It shows a useless card, to be discarded in place of {card}.</source>
      <translation>Er zeigt eine nutzlose Karte, die statt {card} abgeworfen werden kann.</translation>
    </message>
    <message>
      <source>The team will need {card} later, and this hint asks to keep it.</source>
      <translation>Das Team braucht {card} später, und dieser Hinweis bittet, die Karte zu behalten.</translation>
    </message>
    <message>
      <source>It marks {card}, which can be played, though that may take a second hint.</source>
      <translation>Er markiert {card}. Die Karte ist spielbar, braucht aber vielleicht einen zweiten Hinweis.</translation>
    </message>
    <message>
      <source>It tells more about {card}.</source>
      <translation>Er verrät mehr über {card}.</translation>
    </message>
    <message>
      <source>It stops {card} from being played by mistake.</source>
      <translation>Er verhindert, dass {card} versehentlich gespielt wird.</translation>
    </message>
    <message>
      <source>It tells nothing new, and only passes the turn, since a discard is not wanted now.</source>
      <translation>Er sagt nichts Neues und gibt nur den Zug weiter, da ein Abwurf jetzt nicht erwünscht ist.</translation>
    </message>
    <message>
      <source>Going by the hints, this card can never be played, so it is free to lose.</source>
      <translation>Nach den Hinweisen kann diese Karte nie gespielt werden, also ist sie entbehrlich.</translation>
    </message>
    <message>
      <source>Of the cards with no hint, it has been held longest, so it seems safe to lose.</source>
      <translation>Von den Karten ohne Hinweis ist sie am längsten auf der Hand, also wohl entbehrlich.</translation>
    </message>
    <message>
      <source>With no token for a hint, this unexpected discard tells the next player to keep {card}.</source>
      <translation>Für einen Hinweis fehlt das Plättchen, also sagt dieser unerwartete Abwurf der nächsten Person, sie soll {card} behalten.</translation>
    </message>
    <message>
      <source>It wins a token for the next player, who has no card to spare.</source>
      <translation>Das bringt ein Plättchen für die nächste Person, die keine Karte entbehren kann.</translation>
    </message>
    <message>
      <source>It is meant to get {card} played, which is in the same place of a teammate’s hand.</source>
      <translation>Damit soll {card} gespielt werden: Die Karte steckt in einer anderen Hand am selben Platz.</translation>
    </message>
    <message>
      <source>Of the ways in which the game could end, this one scores most.</source>
      <translation>Von allen Arten, wie das Spiel enden kann, bringt diese die meisten Punkte.</translation>
    </message>
    <message>
      <source>Of the cards that could go, this one is the least likely to be missed.</source>
      <translation>Von den Karten, die in Frage kommen, wird diese am wenigsten fehlen.</translation>
    </message>
    <message>
      <source>It would change none of {name}’s plans.</source>
      <translation>Für {name} würde sich dadurch nichts ändern.</translation>
    </message>
    <message>
      <source>This hint only passes the turn, since a discard was not wanted.</source>
      <translation>Dieser Hinweis gibt nur den Zug weiter, da ein Abwurf nicht erwünscht war.</translation>
    </message>
    <message>
      <source>This hint means only what it says.</source>
      <translation>Dieser Hinweis bedeutet nur, was er sagt.</translation>
    </message>
    <message>
      <source>the lit card</source>
      <translation>die leuchtende Karte</translation>
    </message>
    <message>
      <source>the lit cards</source>
      <translation>die leuchtenden Karten</translation>
    </message>
    <message>
      <source>{name} would play it as {faces}.</source>
      <translation>{name} würde sie als {faces} spielen.</translation>
    </message>
    <message>
      <source>{name} would misplay {cards}, taking it for {faces}.</source>
      <translation>{name} würde {cards} für {faces} halten und falsch spielen.</translation>
    </message>
    <message>
      <source>{name} would play {cards} blind.</source>
      <translation>{name} würde {cards} blind spielen.</translation>
    </message>
    <message>
      <source>{name} would play {cards}.</source>
      <translation>{name} würde {cards} spielen.</translation>
    </message>
    <message>
      <source>{name} would no longer play {cards}.</source>
      <translation>{name} würde {cards} nicht mehr spielen.</translation>
    </message>
    <message>
      <source>{name} would mistake {cards} for {faces}.</source>
      <translation>{name} würde {cards} für {faces} halten.</translation>
    </message>
    <message>
      <source>{name} would play {cards} later.</source>
      <translation>{name} würde {cards} später spielen.</translation>
    </message>
    <message>
      <source>{name} would keep {cards}, unsure whether to play it.</source>
      <translation>{name} würde {cards} behalten, unsicher, ob die Karte zum Spielen ist.</translation>
    </message>
    <message>
      <source>{name} would keep {cards}.</source>
      <translation>{name} würde {cards} behalten.</translation>
    </message>
    <message>
      <source>{name} would feel free to discard {cards}.</source>
      <translation>{name} würde {cards} für entbehrlich halten.</translation>
    </message>
    <message>
      <source>Earlier hints already ask {name} to play {cards}.</source>
      <translation>Nach früheren Hinweisen soll {name} {cards} ohnehin spielen.</translation>
    </message>
    <message>
      <source>{name} would keep {cards} for now.</source>
      <translation>{name} würde {cards} vorerst behalten.</translation>
    </message>
    <message>
      <source>It may lead {name} to misplay {cards}, taking it for {faces}.</source>
      <translation>{name} könnte nun {cards} für {faces} halten und falsch spielen.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} blind.</source>
      <translation>{name} soll {cards} blind spielen.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards}.</source>
      <translation>{name} soll {cards} spielen.</translation>
    </message>
    <message>
      <source>It tells {name} not to play {cards} after all.</source>
      <translation>{name} soll {cards} doch nicht spielen.</translation>
    </message>
    <message>
      <source>It may lead {name} to mistake {cards} for {faces}.</source>
      <translation>{name} könnte nun {cards} für {faces} halten.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} later.</source>
      <translation>{name} soll {cards} später spielen.</translation>
    </message>
    <message>
      <source>It leaves {name} unsure whether to play {cards} or keep it.</source>
      <translation>{name} weiß nicht, ob {cards} zum Spielen oder zum Behalten ist.</translation>
    </message>
    <message>
      <source>It tells {name} to keep {cards}.</source>
      <translation>{name} soll {cards} behalten.</translation>
    </message>
    <message>
      <source>It tells {name} that it is safe to discard {cards}.</source>
      <translation>{name} erfährt, dass man {cards} abwerfen kann.</translation>
    </message>
    <message>
      <source>It reminds {name} to play {cards}.</source>
      <translation>Das erinnert {name} daran, {cards} zu spielen.</translation>
    </message>
    <message>
      <source>It asks no play of {name}, who should keep {cards} for now.</source>
      <translation>{name} soll nichts spielen und {cards} vorerst behalten.</translation>
    </message>
    <message>
      <source>{name} may then misplay another card, taking {cards} for {faces}.</source>
      <translation>{name} könnte danach noch {cards} falsch spielen, gehalten für {faces}.</translation>
    </message>
    <message>
      <source>{name} may take a chance, and misplay {cards}.</source>
      <translation>{name} könnte es darauf ankommen lassen und {cards} falsch spielen.</translation>
    </message>
    <message>
      <source>{name} can’t be sure of {cards}, but may take a chance.</source>
      <translation>{name} kann bei {cards} nicht sicher sein, könnte es aber darauf ankommen lassen.</translation>
    </message>
    <message>
      <source>card {places} from the left</source>
      <translation>Karte {places} von links</translation>
    </message>
    <message>
      <source>cards {places} from the left</source>
      <translation>die Karten {places} von links</translation>
    </message>
    <message>
      <source>Play just one of {cards}: they may be the same card.</source>
      <translation>Spiel nur eine, denn sie könnten gleich sein: {cards}.</translation>
    </message>
    <message>
      <source>Play {cards}.</source>
      <translation>Spiel {cards}.</translation>
    </message>
    <message>
      <source>Play {cards}, though no hint has touched it.</source>
      <translation>Spiel {cards}, auch wenn kein Hinweis sie getroffen hat.</translation>
    </message>
    <message>
      <source>Don’t play {cards} after all.</source>
      <translation>Spiel {cards} doch nicht.</translation>
    </message>
    <message>
      <source>Play {cards} later: another card may have to come first.</source>
      <translation>Spiel {cards} später: Vielleicht muss erst eine andere kommen.</translation>
    </message>
    <message>
      <source>Keep {cards} for now: the hint may mean “play it”, or only “keep it”.</source>
      <translation>Behalte {cards} vorerst: Der Hinweis kann „spielen“ heißen oder nur „behalten“.</translation>
    </message>
    <message>
      <source>Keep {cards}: it is needed later.</source>
      <translation>Behalte {cards}: Sie wird später gebraucht.</translation>
    </message>
    <message>
      <source>You can discard {cards}.</source>
      <translation>Du kannst {cards} abwerfen.</translation>
    </message>
    <message>
      <source>Keep {cards} for now: this hint asks for no play.</source>
      <translation>Behalte {cards} vorerst: Dieser Hinweis verlangt kein Spielen.</translation>
    </message>
    <message>
      <source>another card</source>
      <translation>eine andere Karte</translation>
    </message>
    <message>
      <source>It should be {faces}.</source>
      <translation>Sie sollte {faces} sein.</translation>
    </message>
    <message>
      <source>{name} should take it for {faces}.</source>
      <translation>{name} dürfte sie für {faces} halten.</translation>
    </message>
    <message>
      <source>The hints so far make this certain, with no guessing.</source>
      <translation>Nach den bisherigen Hinweisen ist das sicher, ganz ohne Raten.</translation>
    </message>
    <message>
      <source>A card that a hint picks out alone is meant to be played.</source>
      <translation>Eine Karte, die ein Hinweis allein heraushebt, soll gespielt werden.</translation>
    </message>
    <message>
      <source>It was the oldest card with no hint, so it was next to be discarded.</source>
      <translation>Sie war die älteste Karte ohne Hinweis, also der nächste Abwurf.</translation>
    </message>
    <message>
      <source>The hint touched the chop, so that is its focus.</source>
      <translation>Der Hinweis traf den Chop, also ist der sein Fokus.</translation>
    </message>
    <message>
      <source>It is the only card that the hint picked out, so it is the focus.</source>
      <translation>Nur diese Karte hat der Hinweis herausgehoben, also ist sie der Fokus.</translation>
    </message>
    <message>
      <source>The focus is the newest card that the hint newly touched.</source>
      <translation>Der Fokus ist die neueste Karte, die der Hinweis erstmals traf.</translation>
    </message>
    <message>
      <source>The hint touched no new card, so the focus is the newest that it touched.</source>
      <translation>Der Hinweis traf keine neue Karte, also ist die neueste getroffene der Fokus.</translation>
    </message>
    <message>
      <source>This is a save.</source>
      <translation>Das ist eine Rettung.</translation>
    </message>
    <message>
      <source>It may be read as a play hint or a save.</source>
      <translation>Er lässt sich als Spielhinweis oder als Rettung lesen.</translation>
    </message>
    <message>
      <source>This is a play hint.</source>
      <translation>Das ist ein Spielhinweis.</translation>
    </message>
    <message>
      <source>By good touch, whatever else it touched should be useful later.</source>
      <translation>Nach Good Touch sollte alles andere, was er traf, später nützlich sein.</translation>
    </message>
    <message>
      <source>This is a trash push: it newly touches only useless cards, so the next newer one fits.</source>
      <translation>Das ist ein Trash-Push: Er trifft neu nur nutzlose Karten, also passt die nächstneuere.</translation>
    </message>
    <message>
      <source>This is a warning: with no token left, an unexpected discard saves the next player’s chop.</source>
      <translation>Das ist eine Warnung: Ohne Plättchen rettet ein unerwarteter Abwurf den Chop der nächsten Person.</translation>
    </message>
    <message>
      <source>This is a positional discard: it calls for the card in the same place of another hand.</source>
      <translation>Das ist ein Positionsabwurf: Er ruft die Karte am selben Platz einer anderen Hand auf.</translation>
    </message>
    <message>
      <source>This is a bluff: the next player’s newest unhinted card fits, but the hinted card is still one away.</source>
      <translation>Das ist ein Bluff: Die neueste Karte ohne Hinweis der nächsten Person passt, doch der getroffenen fehlt noch eine.</translation>
    </message>
    <message>
      <source>If it is a bluff, that card is another that fits.</source>
      <translation>Ist es ein Bluff, so ist es eine andere Karte, die passt.</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: your newest unhinted card.</source>
      <translation>Eine Finesse verlangt {face}: deine neueste Karte ohne Hinweis.</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: {name}’s newest unhinted card.</source>
      <translation>Eine Finesse verlangt {face}: die neueste Karte ohne Hinweis von {name}.</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of yours that was hinted earlier.</source>
      <translation>Ein Prompt verlangt {face}: eine früher getroffene Karte von dir.</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of {name}’s that was hinted earlier.</source>
      <translation>Ein Prompt verlangt {face}: eine früher getroffene Karte von {name}.</translation>
    </message>
    <message>
      <source>{name} took it for {faces}.</source>
      <translation>{name} hielt sie für {faces}.</translation>
    </message>
    <message>
      <source>That was wrong.</source>
      <translation>Das war falsch.</translation>
    </message>
    <message>
      <source>No two players disagreed about a card in this game.</source>
      <translation>In diesem Spiel war man sich über keine Karte uneins.</translation>
    </message>
    <message>
      <source>After turn {turn}, {name} took this card for {faces}, but {hinter} had hinted {face}.</source>
      <translation>Nach Zug {turn} hielt {name} diese Karte für {faces}, aber {hinter} hatte {face} gemeint.</translation>
    </message>
    <message>
      <source>After turn {turn}, {hinter} expected {name} to play {face}, but {name} wasn’t sure that it fits.</source>
      <translation>Nach Zug {turn} erwartete {hinter}, dass {name} {face} spielt, aber {name} war nicht sicher, ob sie passt.</translation>
    </message>
    <message>
      <source>one that fits</source>
      <translation>eine passende</translation>
    </message>
    <message>
      <source>a useless one</source>
      <translation>eine nutzlose</translation>
    </message>
    <message>
      <source>any of {count} cards</source>
      <translation>eine von {count} Karten</translation>
    </message>
    <message>
      <source>Conventions are agreements about what moves mean. The first says which card you discard when you have nothing better to do.</source>
      <translation>Konventionen legen fest, was Züge bedeuten. Die erste sagt, welche Karte du abwirfst, wenn du nichts Besseres zu tun hast.</translation>
    </message>
    <message>
      <source>It is your chop: your oldest card that no hint has touched.</source>
      <translation>Es ist dein Chop: deine älteste Karte ohne Hinweis.</translation>
    </message>
    <message>
      <source>The next card is now your chop. {name} knows that, and can step in if it is a card that the team needs.</source>
      <translation>Jetzt ist die nächste Karte dein Chop. {name} weiß das und kann eingreifen, wenn das Team sie braucht.</translation>
    </message>
    <message>
      <source>A hint has touched your 5, so your chop is the card beside it.</source>
      <translation>Deine 5 hat nun einen Hinweis. Dein Chop ist die Karte daneben.</translation>
    </message>
    <message>
      <source>Discard your chop, and your team knows which card to protect.</source>
      <translation>Wirfst du den Chop ab, weiß dein Team, was es schützen muss.</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. So most hints are play hints, which mean “play this card”.</source>
      <translation>Die Hinweise reichen nicht, um jede Karte zu erklären. Die meisten sind daher Spielhinweise: „Spiel diese Karte“.</translation>
    </message>
    <message>
      <source>You know only that this card is green. Trust {name} that it fits.</source>
      <translation>Du weißt nur, dass sie grün ist. Vertrau {name}: Sie passt.</translation>
    </message>
    <message>
      <source>It was the green 1. One hint was enough to get it played.</source>
      <translation>Es war die grüne 1. Ein Hinweis hat dafür gereicht.</translation>
    </message>
    <message>
      <source>Now {name}’s green 2 fits. Point at it, and at nothing else.</source>
      <translation>Jetzt passt die grüne 2 von {name}. Zeig nur auf sie.</translation>
    </message>
    <message>
      <source>{name} knows only “green”, but trusts that you point at a card that fits.</source>
      <translation>{name} weiß nur „grün“, vertraut aber darauf, dass du auf eine passende Karte zeigst.</translation>
    </message>
    <message>
      <source>No 3 fits yet, so yours must follow {name}’s green 2. Wait a turn.</source>
      <translation>Noch passt keine 3. Deine folgt auf die grüne 2 von {name}: Warte.</translation>
    </message>
    <message>
      <source>A play hint may be for a card that will fit soon, after cards that have had their own hints.</source>
      <translation>Ein Spielhinweis kann auch eine Karte meinen, die bald passt: nach Karten, die schon ihren Hinweis haben.</translation>
    </message>
    <message>
      <source>The green 2 is on its stack, so your 3 fits now.</source>
      <translation>Die grüne 2 liegt, also passt jetzt deine 3.</translation>
    </message>
    <message>
      <source>A play hint means “play this card as soon as it fits”.</source>
      <translation>Ein Spielhinweis heißt: „Spiel sie, sobald sie passt“.</translation>
    </message>
    <message>
      <source>A hint may touch several cards, but it is about only one of them. That card is its focus.</source>
      <translation>Ein Hinweis kann mehrere Karten treffen, meint aber nur eine davon. Diese Karte ist sein Fokus.</translation>
    </message>
    <message>
      <source>“Green” touched two cards. The hint is about the newer one, on the left.</source>
      <translation>„Grün“ traf zwei Karten. Gemeint ist die neuere, links.</translation>
    </message>
    <message>
      <source>It was the green 1. There is one exception: if a hint touches the chop, the chop is its focus.</source>
      <translation>Es war die grüne 1. Es gibt eine Ausnahme: Trifft ein Hinweis den Chop, ist der Chop sein Fokus.</translation>
    </message>
    <message>
      <source>{name} has two green cards. The one that fits is the chop.</source>
      <translation>{name} hat zwei grüne Karten. Die passende ist der Chop.</translation>
    </message>
    <message>
      <source>The hint touched the chop, so {name} will play that card and keep the newer one.</source>
      <translation>Der Hinweis traf den Chop. {name} spielt also diese Karte und behält die neuere.</translation>
    </message>
    <message>
      <source>The focus is the chop, or else the newest card newly touched.</source>
      <translation>Der Fokus ist der Chop, sonst die neueste neu getroffene Karte.</translation>
    </message>
    <message>
      <source>Good touch is a promise: your hints touch only cards that the team still needs, and only one copy of each.</source>
      <translation>Good Touch ist ein Versprechen: Hinweise treffen nur Karten, die das Team noch braucht, und von jeder nur ein Exemplar.</translation>
    </message>
    <message>
      <source>“1s” touched two cards. Start with the focus, the newer one.</source>
      <translation>„1er“ traf zwei Karten. Beginne mit dem Fokus, der neueren.</translation>
    </message>
    <message>
      <source>It was the blue 1. Could your other 1 be blue too? No: {name} would not have touched both copies.</source>
      <translation>Es war die blaue 1. Kann deine andere 1 auch blau sein? Nein: {name} hätte nicht beide Exemplare getroffen.</translation>
    </message>
    <message>
      <source>So your other 1 fits, and needs no second hint.</source>
      <translation>Deine andere 1 passt also, ganz ohne zweiten Hinweis.</translation>
    </message>
    <message>
      <source>It was the red 1. One hint got two cards played, because you could trust both.</source>
      <translation>Es war die rote 1. Ein Hinweis brachte zwei Karten, weil du beiden trauen konntest.</translation>
    </message>
    <message>
      <source>{name}’s red 2 fits. But “red” would also touch this red 1, which is useless now.</source>
      <translation>Die rote 2 von {name} passt. Aber „Rot“ träfe auch diese rote 1, die jetzt nutzlos ist.</translation>
    </message>
    <message>
      <source>Keep the promise, and point at the red 2 by its number.</source>
      <translation>Halte das Versprechen: Zeig mit der Zahl auf die rote 2.</translation>
    </message>
    <message>
      <source>{name} will play the 2. The red 1 stays untouched, and will be discarded in time.</source>
      <translation>{name} spielt die 2. Die rote 1 bleibt ohne Hinweis und wird später abgeworfen.</translation>
    </message>
    <message>
      <source>Touch only useful cards, and keep those that hints touch.</source>
      <translation>Triff nur nützliche Karten, und behalte die getroffenen.</translation>
    </message>
    <message>
      <source>A hint on the chop may be a save, which means “keep this card”. Watch {name}’s chop, on the right.</source>
      <translation>Ein Hinweis auf den Chop kann eine Rettung sein: „Behalte diese Karte“. Achte auf den Chop von {name}, rechts.</translation>
    </message>
    <message>
      <source>{name}’s chop is now the only white 5. Save it by its number.</source>
      <translation>Der Chop von {name} ist die einzige weiße 5. Rette sie mit der Zahl.</translation>
    </message>
    <message>
      <source>No 5 fits, so {name} will just keep it. A red 3 is lost, so the other red 3 is a last copy too.</source>
      <translation>Keine 5 passt, also behält {name} sie. Eine rote 3 ist weg, also ist auch die andere ein letztes Exemplar.</translation>
    </message>
    <message>
      <source>“3s” touched your chop, and no 3 fits. So it means “keep these”: your chop may be the last red 3.</source>
      <translation>„3er“ traf deinen Chop, und keine 3 passt. Es heißt also „behalten“: Dein Chop kann die letzte rote 3 sein.</translation>
    </message>
    <message>
      <source>Don’t play a 3. Your chop has moved to the next unhinted card.</source>
      <translation>Spiel keine 3. Dein Chop ist jetzt die nächste Karte ohne Hinweis.</translation>
    </message>
    <message>
      <source>A 2 is worth saving even if it is not a last copy, because its stack can’t grow without one.</source>
      <translation>Eine 2 lohnt die Rettung, auch wenn sie kein letztes Exemplar ist: Ohne sie wächst ihr Stapel nicht.</translation>
    </message>
    <message>
      <source>{name}’s chop is a 2. Say its number: “blue” would mean “play it”.</source>
      <translation>Der Chop von {name} ist eine 2. „Blau“ hieße „spiel sie“, also nenn die Zahl.</translation>
    </message>
    <message>
      <source>If a hint on your chop could be a save, keep the card.</source>
      <translation>Kann ein Hinweis auf den Chop eine Rettung sein, behalte ihn.</translation>
    </message>
    <message>
      <source>A prompt gets two cards played with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>Ein Prompt bringt mit einem Hinweis zwei Karten. Du hast eine 2, die vorhin gerettet wurde, und {other} ist dran.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3, but it needs the red 2 first. You see no red 2, so you must hold it.</source>
      <translation>{other} sagt {name}: Spiel die rote 3. Davor fehlt aber die rote 2. Du siehst keine, also hast du sie.</translation>
    </message>
    <message>
      <source>A prompt means your newest hinted card that could be the red 2.</source>
      <translation>Gemeint ist deine neueste Karte mit Hinweis, die es sein kann.</translation>
    </message>
    <message>
      <source>It was the red 2, though nobody told you its colour. Now {name}’s red 3 fits.</source>
      <translation>Es war die rote 2, obwohl dir niemand die Farbe genannt hat. Jetzt passt die rote 3 von {name}.</translation>
    </message>
    <message>
      <source>{name}’s hinted 2 is green, and {other} holds the green 3.</source>
      <translation>Die markierte 2 von {name} ist grün, und {other} hat die grüne 3.</translation>
    </message>
    <message>
      <source>{name} sees that the green 3 needs a green 2, and will reason just as you did.</source>
      <translation>{name} sieht, dass die grüne 3 eine grüne 2 braucht, und denkt genau wie du.</translation>
    </message>
    <message>
      <source>When a card is missing, look among your hinted cards first.</source>
      <translation>Fehlt eine Karte, such zuerst unter denen mit Hinweis.</translation>
    </message>
    <message>
      <source>A finesse gets a card played that no hint has touched. {other} moves first, then you, then {name}.</source>
      <translation>Eine Finesse bringt eine Karte ins Spiel, die kein Hinweis getroffen hat. Erst zieht {other}, dann du, dann {name}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 2, but it needs the red 1 first. You see no red 1, so you must hold it.</source>
      <translation>{other} lässt {name} die rote 2 spielen, doch die rote 1 fehlt. Du siehst keine, also musst du sie haben.</translation>
    </message>
    <message>
      <source>You have no hinted card, so it is your newest unhinted one.</source>
      <translation>Keine deiner Karten hat einen Hinweis, also ist es die neueste.</translation>
    </message>
    <message>
      <source>It was the red 1, played with no hint of its own. Now {name}’s red 2 fits.</source>
      <translation>Es war die rote 1, gespielt ohne eigenen Hinweis. Jetzt passt die rote 2 von {name}.</translation>
    </message>
    <message>
      <source>{name}’s newest card is the green 1, and {other} holds the green 2.</source>
      <translation>Die neueste Karte von {name} ist die grüne 1, {other} hat die grüne 2.</translation>
    </message>
    <message>
      <source>{name} sees that the green 2 needs a green 1, and will reason just as you did.</source>
      <translation>{name} sieht, dass die grüne 2 eine grüne 1 braucht, und denkt genau wie du.</translation>
    </message>
    <message>
      <source>With no card to prompt, play your newest unhinted card.</source>
      <translation>Geht kein Prompt, spiel deine neueste Karte ohne Hinweis.</translation>
    </message>
    <message>
      <source>In a reverse finesse, the missing card is held by someone who moves after the player who gets the hint.</source>
      <translation>Bei einer umgekehrten Finesse hat die fehlende Karte jemand, der erst nach der Person mit dem Hinweis zieht.</translation>
    </message>
    <message>
      <source>Your red card looks like the red 1. But {name}’s newest card is a red 1, so yours may be the red 2.</source>
      <translation>Deine rote Karte wirkt wie die rote 1. Aber die neueste Karte von {name} ist eine rote 1, also kann deine die 2 sein.</translation>
    </message>
    <message>
      <source>Don’t play it yet. Wait one round, and see what {name} does.</source>
      <translation>Spiel sie noch nicht. Warte eine Runde ab, was {name} tut.</translation>
    </message>
    <message>
      <source>If {name} plays the red 1, you hold the red 2. If not, you hold a red 1 yourself.</source>
      <translation>Spielt {name} die rote 1, hast du die rote 2. Wenn nicht, hast du selbst eine rote 1.</translation>
    </message>
    <message>
      <source>{name} played the red 1 with no hint, so yours is the red 2.</source>
      <translation>{name} hat die rote 1 ohne Hinweis gespielt: Du hast die rote 2.</translation>
    </message>
    <message>
      <source>Before you play, look at your teammates’ newest cards.</source>
      <translation>Sieh dir vor dem Spielen die neuesten Karten der anderen an.</translation>
    </message>
    <message>
      <source>A bluff looks like a finesse, but gets some other card played. It works only on the very next player.</source>
      <translation>Ein Bluff sieht aus wie eine Finesse, bringt aber eine andere Karte ins Spiel. Er geht nur bei der nächsten Person.</translation>
    </message>
    <message>
      <source>{name}’s red 2 needs a red 1. Answer at once, as for a finesse.</source>
      <translation>Der roten 2 von {name} fehlt die 1. Antworte sofort, wie bei der Finesse.</translation>
    </message>
    <message>
      <source>It was the blue 1: a bluff! It fitted all the same. {name} sees that it was not red, and so keeps the red 2.</source>
      <translation>Es war die blaue 1: ein Bluff! Gepasst hat sie trotzdem. {name} sieht, dass sie nicht rot war, und behält die rote 2.</translation>
    </message>
    <message>
      <source>Now {name} points at a white card of yours. {other} moves before you, so watch {other}’s newest card.</source>
      <translation>Jetzt zeigt {name} auf eine weiße Karte von dir. {other} zieht vor dir, also achte auf die neueste Karte dort.</translation>
    </message>
    <message>
      <source>{other} answered with a yellow 1, so this was a bluff too. Your card is one away from fitting: keep your white 2.</source>
      <translation>{other} hat mit einer gelben 1 geantwortet: wieder ein Bluff. Deiner Karte fehlt eine Stufe, also behalte die weiße 2.</translation>
    </message>
    <message>
      <source>{name}’s newest card fits, and {other}’s blue 3 is one away.</source>
      <translation>Die neueste Karte von {name} passt. Der blauen 3 von {other} fehlt eine Stufe.</translation>
    </message>
    <message>
      <source>{name} will play it, expecting the blue 2. {other} will see that it is not blue, and keep the blue 3.</source>
      <translation>{name} spielt sie und erwartet die blaue 2. {other} sieht, dass sie nicht blau ist, und behält die blaue 3.</translation>
    </message>
    <message>
      <source>If the answer is not the missing card, keep the hinted card.</source>
      <translation>Kommt nicht die fehlende Karte, behalte die mit dem Hinweis.</translation>
    </message>
    <message>
      <source>A layered call asks for several cards with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>Eine Kette verlangt mit einem Hinweis mehrere Karten. Du hast eine 2, die vorhin gerettet wurde, und {other} ist dran.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3. It needs the red 1 and the red 2, and you see neither. So you hold both.</source>
      <translation>{other} sagt {name}: Spiel die rote 3. Davor fehlen die rote 1 und 2, und du siehst keine davon. Also hast du beide.</translation>
    </message>
    <message>
      <source>Your hinted 2 can’t be the red 1, so start with a finesse.</source>
      <translation>Deine 2 kann nicht die rote 1 sein. Beginne mit einer Finesse.</translation>
    </message>
    <message>
      <source>It was the red 1. {name} can see your red 2, and will wait for it.</source>
      <translation>Es war die rote 1. {name} sieht deine rote 2 und wartet darauf.</translation>
    </message>
    <message>
      <source>Your hinted 2 can be the red 2, so go on with a prompt.</source>
      <translation>Deine 2 kann die rote 2 sein. Weiter geht es mit einem Prompt.</translation>
    </message>
    <message>
      <source>Now {name}’s red 3 fits. That makes three cards for one hint.</source>
      <translation>Jetzt passt die rote 3 von {name}. Das sind drei Karten für einen Hinweis.</translation>
    </message>
    <message>
      <source>One hint may hold several prompts, but only one finesse.</source>
      <translation>Ein Hinweis kann mehrere Prompts enthalten, aber nur eine Finesse.</translation>
    </message>
    <message>
      <source>With no token left, a discard can warn a teammate. {name} knows that this blue 1 fits, so you expect a play.</source>
      <translation>Ist kein Hinweis übrig, kann ein Abwurf warnen. {name} weiß, dass diese blaue 1 passt, und sollte sie also spielen.</translation>
    </message>
    <message>
      <source>{name} discarded instead. That is a warning: your chop is needed, and there was no token to save it with.</source>
      <translation>{name} hat stattdessen abgeworfen. Das ist eine Warnung: Dein Chop wird gebraucht, und zum Retten fehlte der Hinweis.</translation>
    </message>
    <message>
      <source>Keep that card from now on. The next one is your new chop.</source>
      <translation>Behalte diese Karte ab jetzt. Die nächste ist dein neuer Chop.</translation>
    </message>
    <message>
      <source>The card that you kept has no mark, so you must remember it. Now let’s skip three turns.</source>
      <translation>Die behaltene Karte trägt keine Markierung, also merk sie dir. Überspringen wir nun drei Züge.</translation>
    </message>
    <message>
      <source>The tokens are gone again, and {name}’s chop is the only yellow 5. Everyone knows that your yellow card fits.</source>
      <translation>Wieder ist kein Hinweis übrig, und der Chop von {name} ist die einzige gelbe 5. Alle wissen, dass deine gelbe Karte passt.</translation>
    </message>
    <message>
      <source>Don’t play it. Discard your chop instead, to warn {name}.</source>
      <translation>Spiel sie nicht. Wirf deinen Chop ab, um {name} zu warnen.</translation>
    </message>
    <message>
      <source>{name} expected a play, and so will keep the yellow 5 and discard the card beside it.</source>
      <translation>{name} hat mit dem Spielen gerechnet, behält also die gelbe 5 und wirft die Karte daneben ab.</translation>
    </message>
    <message>
      <source>With no token, an unexpected discard means “keep your chop”.</source>
      <translation>Ohne Hinweise heißt ein unerwarteter Abwurf „behalte den Chop“.</translation>
    </message>
    <message>
      <source>A trash push is a hint about a card that is plainly useless. Every stack has its 1, so all other 1s are useless.</source>
      <translation>Ein Trash-Push ist ein Hinweis auf eine klar nutzlose Karte. Jeder Stapel hat seine 1, also sind alle anderen 1er nutzlos.</translation>
    </message>
    <message>
      <source>{name} spent a token on a 1 that you would have discarded anyway. The hint must be about another card.</source>
      <translation>{name} gibt einen Hinweis für eine 1 aus, die du ohnehin abgeworfen hättest. Gemeint ist also eine andere Karte.</translation>
    </message>
    <message>
      <source>It means: play the next unhinted card to the left of the 1.</source>
      <translation>Es heißt: Spiel die nächste Karte ohne Hinweis links der 1.</translation>
    </message>
    <message>
      <source>It was the green 2. A trash push can reach a card that is hard to point at.</source>
      <translation>Es war die grüne 2. Ein Trash-Push erreicht Karten, auf die sich schlecht zeigen lässt.</translation>
    </message>
    <message>
      <source>{name}’s blue 2 fits. But the focus of “blue” would be the blue 4, and that of “2s” the useless green 2.</source>
      <translation>Die blaue 2 von {name} passt. Aber der Fokus von „Blau“ wäre die blaue 4, der von „2er“ die nutzlose grüne 2.</translation>
    </message>
    <message>
      <source>Push it instead, with a hint about the useless 1 on its right.</source>
      <translation>Nutze einen Trash-Push: Zeig auf die nutzlose 1 rechts davon.</translation>
    </message>
    <message>
      <source>{name} knows that every 1 is useless, and will play the card beside it.</source>
      <translation>{name} weiß, dass jede 1 nutzlos ist, und spielt die Karte daneben.</translation>
    </message>
    <message>
      <source>A hint about a useless card means “play the one on its left”.</source>
      <translation>Ein Hinweis auf Nutzloses heißt „spiel die Karte links davon“.</translation>
    </message>
    <message>
      <source>This game is nearly over. Once the deck is down to six cards, a discard can point at a card, and it costs no token.</source>
      <translation>Dieses Spiel ist fast vorbei. Ab sechs Karten im Stapel kann ein Abwurf auf eine Karte zeigen, und das kostet keinen Hinweis.</translation>
    </message>
    <message>
      <source>You expect {name} to discard the chop, on the right. But {name} is about to discard this card, the leftmost.</source>
      <translation>Du erwartest, dass {name} den Chop rechts abwirft. Aber {name} wirft gleich diese Karte ab, ganz links.</translation>
    </message>
    <message>
      <source>It means: play the card in the same place of your own hand.</source>
      <translation>Das heißt: Spiel die Karte am selben Platz deiner Hand.</translation>
    </message>
    <message>
      <source>It was the blue 5. Your other cards are useless, so you can spare any of them to point with.</source>
      <translation>Es war die blaue 5. Deine anderen Karten sind nutzlos, also kannst du mit jeder von ihnen zeigen.</translation>
    </message>
    <message>
      <source>{name}’s yellow 5 fits, and it is second from the left.</source>
      <translation>Die gelbe 5 von {name} passt. Sie ist die zweite von links.</translation>
    </message>
    <message>
      <source>That was not your chop, so {name} will play the card in the same place.</source>
      <translation>Das war nicht dein Chop, also spielt {name} die Karte am selben Platz.</translation>
    </message>
    <message>
      <source>Near the end, an unexpected discard points at a place.</source>
      <translation>Gegen Ende zeigt ein unerwarteter Abwurf auf einen Platz.</translation>
    </message>
    <message>
      <source>On hanab.live, this is called “{term}”.</source>
      <translation>Auf hanab.live heißt das „{term}“.</translation>
    </message>
    <message>
      <source>The chop</source>
      <translation>Der Chop</translation>
    </message>
    <message>
      <source>Your chop is your oldest card that no hint has touched. With nothing better to do, discard a card that you know is useless, or else your chop.</source>
      <translation>Dein Chop ist deine älteste Karte, die kein Hinweis getroffen hat. Gibt es nichts Besseres, wirf eine sicher nutzlose Karte ab, sonst deinen Chop.</translation>
    </message>
    <message>
      <source>Play hints</source>
      <translation>Spielhinweise</translation>
    </message>
    <message>
      <source>A hint usually means “play this card”. The card fits now, or it will after cards that are already due to be played.</source>
      <translation>Ein Hinweis heißt meist „spiel diese Karte“. Sie passt jetzt oder nach Karten, die ohnehin gespielt werden.</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Fokus</translation>
    </message>
    <message>
      <source>A hint is about one card. That is your chop if the hint touches it, or else the newest card that it touches for the first time.</source>
      <translation>Ein Hinweis meint eine Karte: deinen Chop, wenn er ihn trifft, sonst die neueste Karte, die er erstmals trifft.</translation>
    </message>
    <message>
      <source>Good touch</source>
      <translation>Good Touch</translation>
    </message>
    <message>
      <source>Hints touch only cards that the team still needs, and only one copy of each. So keep your hinted cards until they fit.</source>
      <translation>Hinweise treffen nur Karten, die das Team noch braucht, und von jeder nur ein Exemplar. Behalte also Karten mit Hinweis, bis sie passen.</translation>
    </message>
    <message>
      <source>Saves</source>
      <translation>Rettungen</translation>
    </message>
    <message>
      <source>A hint on your chop may just mean “keep it”, so wait until you know more. It saves a last copy. A 2 or a 5 is saved by its number. After the first turn, a number hint given with all 8 tokens may save any useful card.</source>
      <translation>Ein Hinweis auf deinen Chop kann auch nur „behalte ihn“ heißen, also warte, bis du mehr weißt. Er rettet ein letztes Exemplar oder, per Zahl, eine 2 oder 5. Nach dem ersten Zug kann eine Zahl bei allen 8 Hinweisen jede nützliche Karte retten.</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Prompts</translation>
    </message>
    <message>
      <source>A teammate gets a play hint for a card that doesn’t fit yet. If nobody else can supply the missing card, you hold it. Play your newest hinted card that could be it.</source>
      <translation>Jemand bekommt einen Spielhinweis für eine Karte, die noch nicht passt. Kann sonst niemand die fehlende Karte liefern, hast du sie. Spiel deine neueste Karte mit Hinweis, die es sein kann.</translation>
    </message>
    <message>
      <source>Finesses</source>
      <translation>Finessen</translation>
    </message>
    <message>
      <source>If none of your hinted cards could be the missing card, play your newest unhinted card.</source>
      <translation>Kann keine deiner Karten mit Hinweis die fehlende sein, spiel deine neueste Karte ohne Hinweis.</translation>
    </message>
    <message>
      <source>Reverse finesses</source>
      <translation>Umgekehrte Finessen</translation>
    </message>
    <message>
      <source>Your hinted card may be meant to follow the newest unhinted card of someone who moves after you. If so, wait one round to see whether they play it.</source>
      <translation>Deine Karte mit Hinweis soll vielleicht auf die neueste unmarkierte Karte von jemandem folgen, der nach dir zieht. Dann warte eine Runde ab, ob jene gespielt wird.</translation>
    </message>
    <message>
      <source>Bluffs</source>
      <translation>Bluffs</translation>
    </message>
    <message>
      <source>When the very next player answers a finesse, their card may turn out to be some other card that fits. The hinted card is then still one away from fitting, so keep it.</source>
      <translation>Antwortet die direkt nächste Person auf eine Finesse, kann ihre Karte auch eine andere passende sein. Der Karte mit dem Hinweis fehlt dann noch eine Stufe, also behalte sie.</translation>
    </message>
    <message>
      <source>Layered calls</source>
      <translation>Ketten</translation>
    </message>
    <message>
      <source>One hint may ask for several missing cards, which are played in order. Any number of them may be prompts, but only one may be a finesse.</source>
      <translation>Ein Hinweis kann mehrere fehlende Karten verlangen, die der Reihe nach gespielt werden. Beliebig viele davon dürfen Prompts sein, aber nur eine eine Finesse.</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Warnungen</translation>
    </message>
    <message>
      <source>With no token left, an unexpected discard tells the next player to keep their chop from now on. It is unexpected if its player had a card to play, or a safer card to discard. Warnings end when the deck is down to three cards.</source>
      <translation>Ist kein Hinweis übrig, sagt ein unerwarteter Abwurf der nächsten Person, dass sie ihren Chop ab jetzt behalten soll. Unerwartet ist er, wenn eine Karte spielbar oder eine andere sicherer abzuwerfen war. Ab drei Karten im Stapel gibt es keine Warnungen mehr.</translation>
    </message>
    <message>
      <source>Trash pushes</source>
      <translation>Trash-Pushes</translation>
    </message>
    <message>
      <source>If a hint newly touches only cards that are plainly useless, play the next unhinted card to the left of its focus. If there is none, start again from the right.</source>
      <translation>Trifft ein Hinweis neu nur klar nutzlose Karten, spiel die nächste Karte ohne Hinweis links von seinem Fokus. Gibt es keine, such von rechts weiter.</translation>
    </message>
    <message>
      <source>Positional discards</source>
      <translation>Positionsabwürfe</translation>
    </message>
    <message>
      <source>Once the deck is down to six cards, discarding an unexpected unhinted card means “play the card in the same place of your hand”. It is meant for you unless someone who moves after you has a card there that fits.</source>
      <translation>Ab sechs Karten im Stapel heißt der Abwurf einer unerwarteten Karte ohne Hinweis: „Spiel die Karte am selben Platz deiner Hand“. Du bist gemeint, außer jemand nach dir hat dort eine passende Karte.</translation>
    </message>
    <message>
      <source>Today’s deal</source>
      <translation>Verteilung des Tages</translation>
    </message>
    <message>
      <source>Deal of {date}</source>
      <translation>Verteilung vom {date}</translation>
    </message>
    <message>
      <source>First day of a run</source>
      <translation>Erster Tag einer Serie</translation>
    </message>
    <message>
      <source>{count} days in a row</source>
      <translation>{count} Tage in Folge</translation>
    </message>
    <message>
      <source>Start a run of days</source>
      <translation>Starte eine Serie</translation>
    </message>
    <message>
      <source>{score} of {perfect}</source>
      <translation>{score} von {perfect}</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Unbeendet</translation>
    </message>
    <message>
      <source>Only watched</source>
      <translation>Nur zugeschaut</translation>
    </message>
    <message>
      <source>The bots scored {score}</source>
      <translation>Die Bots holten {score}</translation>
    </message>
    <message>
      <source>Make it {count} days in a row</source>
      <translation>Mach {count} Tage in Folge daraus</translation>
    </message>
    <message>
      <source>The same cards for everyone</source>
      <translation>Gleiche Karten für alle</translation>
    </message>
    <message>
      <source>Your first try has no score yet. If you deal these cards again, it never gets one.</source>
      <translation>Dein erster Versuch hat noch keine Punkte. Gibst du diese Karten erneut, bekommt er auch keine.</translation>
    </message>
    <message>
      <source>You have had your first try, so this is practice. A table of another size has a new deal.</source>
      <translation>Deinen ersten Versuch hattest du schon, also ist das Übung. Eine andere Tischgröße hat neue Karten.</translation>
    </message>
    <message>
      <source>Every table of {count} gets the same cards, and can reach 25.</source>
      <translation>Jeder Tisch mit {count} Plätzen bekommt dieselben Karten und kann 25 erreichen.</translation>
    </message>
    <message>
      <source>Only your first try counts, even if you give up or only watch.</source>
      <translation>Nur dein erster Versuch zählt, auch wenn du aufgibst oder nur zuschaust.</translation>
    </message>
    <message>
      <source>{names} has seen this deal already.</source>
      <translation>{names} kennt diese Verteilung schon.</translation>
    </message>
    <message>
      <source>{names} have seen this deal already.</source>
      <translation>{names} kennen diese Verteilung schon.</translation>
    </message>
    <message>
      <source>{count} players</source>
      <translation>{count} Spieler</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Fireworks</translation>
    </message>
    <message>
      <source>With a stand-in for some moves</source>
      <translation>Mit Vertretung bei einigen Zügen</translation>
    </message>
    <message>
      <source>{text} ({detail})</source>
      <translation>{text} ({detail})</translation>
    </message>
    <message>
      <source>{count} suits</source>
      <translation>{count} Farben</translation>
    </message>
    <message>
      <source>Special mix</source>
      <translation>Spezialmix</translation>
    </message>
    <message>
      <source>Valentine mix</source>
      <translation>Valentinsmix</translation>
    </message>
    <message>
      <source>On hanab.live: {name}</source>
      <translation>Auf hanab.live: {name}</translation>
    </message>
    <message>
      <source>Every colour touches {suits}.</source>
      <translation>Jede Farbe trifft {suits}.</translation>
    </message>
    <message>
      <source>Every number touches {suits}.</source>
      <translation>Jede Zahl trifft {suits}.</translation>
    </message>
    <message>
      <source>No colour touches {suits}.</source>
      <translation>Keine Farbe trifft {suits}.</translation>
    </message>
    <message>
      <source>No number touches {suits}.</source>
      <translation>Keine Zahl trifft {suits}.</translation>
    </message>
    <message>
      <source>One of each card in {suits}.</source>
      <translation>In {suits} jede Karte nur einmal.</translation>
    </message>
    <message>
      <source>Every colour hint touches it.</source>
      <translation>Jeder Farbhinweis trifft.</translation>
    </message>
    <message>
      <source>No colour hint touches it.</source>
      <translation>Kein Farbhinweis trifft.</translation>
    </message>
    <message>
      <source>Every number hint touches it.</source>
      <translation>Jeder Zahlhinweis trifft.</translation>
    </message>
    <message>
      <source>No number hint touches it.</source>
      <translation>Kein Zahlhinweis trifft.</translation>
    </message>
    <message>
      <source>There is only one of each card.</source>
      <translation>Jede Karte gibt es nur einmal.</translation>
    </message>
    <message>
      <source>Plain suits, and a perfect score of {most}.</source>
      <translation>Gewöhnliche Farben, höchstens {most} Punkte.</translation>
    </message>
    <message>
      <source>A shorter game, with fewer cards to spare.</source>
      <translation>Ein kürzeres Spiel mit weniger entbehrlichen Karten.</translation>
    </message>
    <message>
      <source>Every colour touches a wildcard, so red may not mean red.</source>
      <translation>Jede Farbe trifft Joker: Rot heißt nicht immer Rot.</translation>
    </message>
    <message>
      <source>No colour touches glass: only numbers point it out.</source>
      <translation>Keine Farbe trifft Glas: Nur Zahlen zeigen darauf.</translation>
    </message>
    <message>
      <source>Every number touches pink, so a 3 may not be a 3.</source>
      <translation>Jede Zahl trifft Rosa: Eine 3 ist nicht immer eine 3.</translation>
    </message>
    <message>
      <source>No number touches brown: only its colour points it out.</source>
      <translation>Keine Zahl trifft Braun: Nur seine Farbe zeigt darauf.</translation>
    </message>
    <message>
      <source>Every black card is the only one of its kind.</source>
      <translation>Jede schwarze Karte gibt es nur einmal.</translation>
    </message>
    <message>
      <source>Every hint touches omni, whether you like it or not.</source>
      <translation>Jeder Hinweis trifft Omni, ob du willst oder nicht.</translation>
    </message>
    <message>
      <source>Neither colours nor numbers can be taken at their word.</source>
      <translation>Weder Farben noch Zahlen sind wörtlich zu nehmen.</translation>
    </message>
    <message>
      <source>You have mastered it, with a best of {best}.</source>
      <translation>Gemeistert, mit einem Rekord von {best}.</translation>
    </message>
    <message>
      <source>Your best is {best}. Score {score} to master it.</source>
      <translation>Dein Rekord ist {best}. Gemeistert ab {score} Punkten.</translation>
    </message>
    <message>
      <source>Score {score} to master it.</source>
      <translation>Gemeistert ab {score} Punkten.</translation>
    </message>
    <message>
      <source>Usual hands</source>
      <translation>Übliche Hände</translation>
    </message>
    <message>
      <source>Smaller hands</source>
      <translation>Kleinere Hände</translation>
    </message>
    <message>
      <source>Larger hands</source>
      <translation>Größere Hände</translation>
    </message>
    <message>
      <source>Each hand has one card fewer</source>
      <translation>Jede Hand hat eine Karte weniger</translation>
    </message>
    <message>
      <source>Each hand has one card more</source>
      <translation>Jede Hand hat eine Karte mehr</translation>
    </message>
    <message>
      <source>{name} took over from {other}.</source>
      <translation>{name} hat für {other} übernommen.</translation>
    </message>
    <message>
      <source>A bot plays for {name}.</source>
      <translation>Ein Bot spielt für {name}.</translation>
    </message>
    <message>
      <source>{name} plays again.</source>
      <translation>{name} spielt wieder selbst.</translation>
    </message>
    <message>
      <source>Time ran out, so a bot made the move.</source>
      <translation>Die Zeit war um, darum hat ein Bot gezogen.</translation>
    </message>
    <message>
      <source>{name} has arrived.</source>
      <translation>{name} ist dazugekommen.</translation>
    </message>
    <message>
      <source>{name} has left.</source>
      <translation>{name} ist gegangen.</translation>
    </message>
    <message>
      <source>{name} lost the connection.</source>
      <translation>{name} hat die Verbindung verloren.</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <translation>{name} ist zurück.</translation>
    </message>
    <message>
      <source>{name} is the host now, and that computer holds the deck.</source>
      <translation>{name} ist jetzt Gastgeber, und der Stapel liegt auf dessen Computer.</translation>
    </message>
    <message>
      <source>You took a move back.</source>
      <translation>Du hast einen Zug zurückgenommen.</translation>
    </message>
    <message>
      <source>{name} took a move back.</source>
      <translation>{name} hat einen Zug zurückgenommen.</translation>
    </message>
    <message>
      <source>The bot’s move after it goes too.</source>
      <translation>Der Zug des Bots danach entfällt auch.</translation>
    </message>
    <message>
      <source>{count} bots’ moves go too.</source>
      <translation>Auch {count} Züge der Bots entfallen.</translation>
    </message>
    <message>
      <source>You now know one of your own cards.</source>
      <translation>Du kennst jetzt eine deiner eigenen Karten.</translation>
    </message>
    <message>
      <source>{names} now knows one of their own cards.</source>
      <translation>{names} kennt jetzt eine eigene Karte.</translation>
    </message>
    <message>
      <source>{names} now each know one of their own cards.</source>
      <translation>{names} kennen jetzt je eine eigene Karte.</translation>
    </message>
    <message>
      <source>You have already heard a hint.</source>
      <translation>Du hast schon einen Hinweis gehört.</translation>
    </message>
    <message>
      <source>A hint has already been heard by {names}.</source>
      <translation>Ein Hinweis an {names} ist schon angekommen.</translation>
    </message>
    <message>
      <source>The deck’s next card has been seen.</source>
      <translation>Die nächste Karte im Stapel ist schon bekannt.</translation>
    </message>
    <message>
      <source>The deck’s next {count} cards have been seen.</source>
      <translation>Die nächsten {count} Karten im Stapel sind schon bekannt.</translation>
    </message>
    <message>
      <source>You have paused the game. A move resumes it too.</source>
      <translation>Du hast das Spiel pausiert. Auch ein Zug setzt es fort.</translation>
    </message>
    <message>
      <source>{name} has paused the game. A move resumes it too.</source>
      <translation>{name} hat das Spiel pausiert. Auch ein Zug setzt es fort.</translation>
    </message>
    <message>
      <source>That hand has been face up at the computer where {name} sits, so they may know its cards.</source>
      <translation>Diese Hand lag an dem Computer offen, an dem {name} sitzt. {name} könnte die Karten also kennen.</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>Bot</translation>
    </message>
    <message>
      <source>you</source>
      <translation>du</translation>
    </message>
    <message>
      <source>with {name}</source>
      <translation>bei {name}</translation>
    </message>
    <message>
      <source>host</source>
      <translation>Gastgeber</translation>
    </message>
    <message>
      <source>a bot stands in</source>
      <translation>ein Bot vertritt</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>schaut zu</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>wartet</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>setzt aus</translation>
    </message>
    <message>
      <source>in the lesson</source>
      <translation>in der Lektion</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>bereit</translation>
    </message>
    <message>
      <source>away</source>
      <translation>abwesend</translation>
    </message>
    <message>
      <source>Waiting for those who are away: {names}.</source>
      <translation>Warte auf Abwesende: {names}.</translation>
    </message>
    <message>
      <source>A game needs at least two players.</source>
      <translation>Ein Spiel braucht mindestens zwei Spieler.</translation>
    </message>
    <message>
      <source>The table has no room for anyone else.</source>
      <translation>Am Tisch ist für niemanden mehr Platz.</translation>
    </message>
    <message>
      <source>That player has only just been nudged.</source>
      <translation>Diese Person wurde gerade erst angestupst.</translation>
    </message>
    <message>
      <source>That can’t be done now.</source>
      <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
      <source>Still in the lesson: {names}.</source>
      <translation>Noch in der Lektion: {names}.</translation>
    </message>
    <message>
      <source>Not ready yet: {names}.</source>
      <translation>Noch nicht bereit: {names}.</translation>
    </message>
    <message>
      <source>Everyone else is ready.</source>
      <translation>Alle anderen sind bereit.</translation>
    </message>
    <message>
      <source>Everyone is ready.</source>
      <translation>Alle sind bereit.</translation>
    </message>
    <message>
      <source>Tonight’s scores: {scores}</source>
      <translation>Punkte heute Abend: {scores}</translation>
    </message>
    <message>
      <source>, </source>
      <translation>, </translation>
    </message>
    <message>
      <source>{names} ({mode}): {score} of {perfect} after {turns}. {ending}</source>
      <translation>{names} ({mode}): {score} von {perfect}, {turns}. {ending}</translation>
    </message>
    <message>
      <source>{count} turn</source>
      <translation>{count} Zug</translation>
    </message>
    <message>
      <source>{count} turns</source>
      <translation>{count} Züge</translation>
    </message>
    <message>
      <source>Line {line}, column {column}</source>
      <translation>Zeile {line}, Spalte {column}</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>Zug {turn}</translation>
    </message>
    <message>
      <source>Turn {turn}, at {keys}</source>
      <translation>Zug {turn}, bei {keys}</translation>
    </message>
    <message>
      <source>At {keys}</source>
      <translation>Bei {keys}</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}: {cause}</translation>
    </message>
    <message>
      <source>the file can't be read ({reason}).</source>
      <translation>die Datei ist nicht lesbar ({reason}).</translation>
    </message>
    <message>
      <source>the JSON breaks at `{found}`. Check its commas, brackets and double quotes.</source>
      <translation>das JSON bricht bei `{found}` ab. Prüfe Kommas, Klammern und doppelte Anführungszeichen.</translation>
    </message>
    <message>
      <source>"{key}" is missing.</source>
      <translation>"{key}" fehlt.</translation>
    </message>
    <message>
      <source>this must be {wanted}, not {found}.</source>
      <translation>das muss {wanted} sein, nicht {found}.</translation>
    </message>
    <message>
      <source>this must be from {low} to {high}, not {found}.</source>
      <translation>das muss zwischen {low} und {high} liegen, nicht bei {found}.</translation>
    </message>
    <message>
      <source>this is also given as {other}, with another value. Keep one.</source>
      <translation>das steht auch als {other} da, mit anderem Wert. Behalte eines.</translation>
    </message>
    <message>
      <source>this file is version {version}, from a newer Fireworks. Update Fireworks to open it.</source>
      <translation>diese Datei hat Version {version}, aus einem neueren Fireworks. Aktualisiere Fireworks, um sie zu öffnen.</translation>
    </message>
    <message>
      <source>Fireworks doesn’t play the variant "{name}".</source>
      <translation>Fireworks kennt die Variante „{name}“ nicht.</translation>
    </message>
    <message>
      <source>Fireworks doesn't play with the option {option}.</source>
      <translation>Fireworks spielt nicht mit der Option {option}.</translation>
    </message>
    <message>
      <source>a game takes {low} to {high} players, not {count}.</source>
      <translation>ein Spiel braucht {low} bis {high} Spieler, nicht {count}.</translation>
    </message>
    <message>
      <source>{deed}, but {reason}.</source>
      <translation>{deed}, aber {reason}.</translation>
    </message>
    <message>
      <source>this move needs the option {option}, which Fireworks doesn't play with.</source>
      <translation>dieser Zug braucht die Option {option}, mit der Fireworks nicht spielt.</translation>
    </message>
    <message>
      <source>there is no such file.</source>
      <translation>diese Datei gibt es nicht.</translation>
    </message>
    <message>
      <source>this is a folder, not a game file.</source>
      <translation>das ist ein Ordner, keine Spieldatei.</translation>
    </message>
    <message>
      <source>this is too big for a game file: the limit is {size} MiB.</source>
      <translation>das ist zu groß für eine Spieldatei: Die Grenze ist {size} MiB.</translation>
    </message>
    <message>
      <source>brackets are nested more than {depth} deep.</source>
      <translation>Klammern sind tiefer als {depth} Ebenen verschachtelt.</translation>
    </message>
    <message>
      <source>this can’t be read as text. If it is a game file, save it as UTF-8.</source>
      <translation>das lässt sich nicht als Text lesen. Wenn es eine Spieldatei ist, speichere sie als UTF-8.</translation>
    </message>
    <message>
      <source>the file is empty.</source>
      <translation>die Datei ist leer.</translation>
    </message>
    <message>
      <source>the file is cut short: something that it opens is never closed.</source>
      <translation>die Datei ist abgeschnitten: Etwas wird geöffnet, aber nie geschlossen.</translation>
    </message>
    <message>
      <source>more text follows the game. A file holds one game.</source>
      <translation>nach dem Spiel folgt weiterer Text. Eine Datei enthält ein Spiel.</translation>
    </message>
    <message>
      <source>this is not a game file, which is one object with "players", "deck" and "actions".</source>
      <translation>das ist keine Spieldatei, also kein Objekt mit "players", "deck" und "actions".</translation>
    </message>
    <message>
      <source>this is given twice, with different values. Keep one.</source>
      <translation>das steht zweimal da, mit verschiedenen Werten. Behalte eines.</translation>
    </message>
    <message>
      <source>"deck" is missing. A seed is not enough: the file must list its cards.</source>
      <translation>"deck" fehlt. Ein Startwert genügt nicht: Die Datei muss ihre Karten auflisten.</translation>
    </message>
    <message>
      <source>this link is cut short. Copy the whole of it again.</source>
      <translation>dieser Link ist abgeschnitten. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
      <source>this link is cut short or changed, and holds no whole game. Copy it again.</source>
      <translation>dieser Link ist abgeschnitten oder verändert und enthält kein ganzes Spiel. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
      <source>this link only names a game that is stored on hanab.live. Open it there, type /copy in the replay’s chat, and paste what that copies.</source>
      <translation>dieser Link verweist nur auf ein Spiel, das auf hanab.live liegt. Öffne es dort, tippe /copy in den Chat der Wiederholung und füge das Kopierte ein.</translation>
    </message>
    <message>
      <source>a link can’t hold larger or smaller hands. Export a file instead.</source>
      <translation>ein Link kann keine größeren oder kleineren Hände enthalten. Exportiere stattdessen eine Datei.</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>ein Objekt</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>eine Liste</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>eine ganze Zahl</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <source>0 to 5, "play", "discard", "colorClue", "rankClue", "clue" or "gameOver"</source>
      <translation>0 bis 5, "play", "discard", "colorClue", "rankClue", "clue" oder "gameOver"</translation>
    </message>
    <message>
      <source>"color" or "rank"</source>
      <translation>"color" oder "rank"</translation>
    </message>
    <message>
      <source>"none", "basic", "finesses" or "all"</source>
      <translation>"none", "basic", "finesses" oder "all"</translation>
    </message>
    <message>
      <source>these are not the {count} cards of "{variant}".</source>
      <translation>das sind nicht die {count} Karten von "{variant}".</translation>
    </message>
    <message>
      <source>Missing: {cards}.</source>
      <translation>Es fehlt: {cards}.</translation>
    </message>
    <message>
      <source>Extra: {cards}.</source>
      <translation>Zu viel: {cards}.</translation>
    </message>
    <message>
      <source>{face}</source>
      <translation>{face}</translation>
    </message>
    <message>
      <source>{face} ({count} copies)</source>
      <translation>{face} ({count} Exemplare)</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>und {count} weitere</translation>
    </message>
    <message>
      <source>{name} plays card {card}</source>
      <translation>{name} spielt Karte {card}</translation>
    </message>
    <message>
      <source>{name} discards card {card}</source>
      <translation>{name} wirft Karte {card} ab</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>Platz {seat}</translation>
    </message>
    <message>
      <source>{name} gives {to} a hint about {topic}</source>
      <translation>{name} gibt {to} einen Hinweis auf {topic}</translation>
    </message>
    <message>
      <source>the game is already over</source>
      <translation>das Spiel ist schon vorbei</translation>
    </message>
    <message>
      <source>it is not their turn</source>
      <translation>jemand anderes ist am Zug</translation>
    </message>
    <message>
      <source>that card is not in their hand</source>
      <translation>diese Karte ist nicht in der Hand</translation>
    </message>
    <message>
      <source>these rules allow no discard at {count} hint tokens</source>
      <translation>diese Regeln erlauben bei {count} Hinweisplättchen keinen Abwurf</translation>
    </message>
    <message>
      <source>no hint token is left</source>
      <translation>es ist kein Hinweisplättchen übrig</translation>
    </message>
    <message>
      <source>nobody may hint themselves</source>
      <translation>niemand darf sich selbst einen Hinweis geben</translation>
    </message>
    <message>
      <source>there is no such seat</source>
      <translation>diesen Platz gibt es nicht</translation>
    </message>
    <message>
      <source>no hint may name that in this mode</source>
      <translation>das darf in diesem Modus kein Hinweis nennen</translation>
    </message>
    <message>
      <source>it touches no card</source>
      <translation>er trifft keine Karte</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (du)</translation>
    </message>
    <message>
      <source>You discarded {face}.</source>
      <translation>Du warfst {face} ab.</translation>
    </message>
    <message>
      <source>{name} discarded {face}.</source>
      <translation>{name} warf {face} ab.</translation>
    </message>
    <message>
      <source>You tried {face}: a bomb!</source>
      <translation>Du versuchtest {face}: Bombe!</translation>
    </message>
    <message>
      <source>{name} tried {face}: a bomb!</source>
      <translation>{name} versuchte {face}: Bombe!</translation>
    </message>
    <message>
      <source>You finished a stack with {face}!</source>
      <translation>Du hast mit {face} eine Reihe vollendet!</translation>
    </message>
    <message>
      <source>{name} finished a stack with {face}!</source>
      <translation>{name} hat mit {face} eine Reihe vollendet!</translation>
    </message>
    <message>
      <source>You played {face}.</source>
      <translation>Du spieltest {face}.</translation>
    </message>
    <message>
      <source>{name} played {face}.</source>
      <translation>{name} spielte {face}.</translation>
    </message>
    <message>
      <source>You told {to}</source>
      <translation>Du an {to}</translation>
    </message>
    <message>
      <source>{name} told you</source>
      <translation>{name} an dich</translation>
    </message>
    <message>
      <source>{name} told {to}</source>
      <translation>{name} an {to}</translation>
    </message>
    <message>
      <source>You discarded</source>
      <translation>Du wirfst ab</translation>
    </message>
    <message>
      <source>{name} discarded</source>
      <translation>{name} wirft ab</translation>
    </message>
    <message>
      <source>You played</source>
      <translation>Du spielst</translation>
    </message>
    <message>
      <source>{name} played</source>
      <translation>{name} spielt</translation>
    </message>
    <message>
      <source>You misplayed</source>
      <translation>Dein Fehlwurf</translation>
    </message>
    <message>
      <source>{name} misplayed</source>
      <translation>Fehlwurf: {name}</translation>
    </message>
    <message>
      <source>Your last turn, {name}</source>
      <translation>Dein letzter Zug, {name}</translation>
    </message>
    <message>
      <source>Your turn, {name}</source>
      <translation>Du bist dran, {name}</translation>
    </message>
    <message>
      <source>{name}’s turn</source>
      <translation>{name} ist dran</translation>
    </message>
    <message>
      <source>You told {to} about {topic} ({cards}).</source>
      <translation>Du zeigtest {to} {topic} ({cards}).</translation>
    </message>
    <message>
      <source>{name} told you about {topic} ({cards}).</source>
      <translation>{name} zeigte dir {topic} ({cards}).</translation>
    </message>
    <message>
      <source>{name} told {to} about {topic} ({cards}).</source>
      <translation>{name} zeigte {to} {topic} ({cards}).</translation>
    </message>
    <message>
      <source>{name}’s bot</source>
      <translation>Bot von {name}</translation>
    </message>
    <message>
      <source>last turn</source>
      <translation>letzter Zug</translation>
    </message>
    <message>
      <source>{count} turns left</source>
      <translation>noch {count} Züge</translation>
    </message>
    <message>
      <source>Your card {place}</source>
      <translation>Deine Karte {place}</translation>
    </message>
    <message>
      <source>{name}’s card {place}</source>
      <translation>Karte {place} von {name}</translation>
    </message>
    <message>
      <source>{text}.</source>
      <translation>{text}.</translation>
    </message>
    <message>
      <source>Told: {told}.</source>
      <translation>Bekannt: {told}.</translation>
    </message>
    <message>
      <source>A hint has just touched it.</source>
      <translation>Ein Hinweis hat sie gerade getroffen.</translation>
    </message>
    <message>
      <source>A hint has touched it.</source>
      <translation>Ein Hinweis hat sie getroffen.</translation>
    </message>
    <message>
      <source>{name} knows: {told}.</source>
      <translation>{name} weiß: {told}.</translation>
    </message>
    <message>
      <source>It could be any card.</source>
      <translation>Sie kann jede Karte sein.</translation>
    </message>
    <message>
      <source>You know: {told}.</source>
      <translation>Du weißt: {told}.</translation>
    </message>
    <message>
      <source>It is the chop: the card that is expected to be discarded next.</source>
      <translation>Sie ist der Chop: die Karte, die wohl als Nächstes abgeworfen wird.</translation>
    </message>
    <message>
      <source>{suit} stack: complete.</source>
      <translation>Reihe {suit}: fertig.</translation>
    </message>
    <message>
      <source>{suit} stack: empty, needs a 1.</source>
      <translation>Reihe {suit}: leer, braucht eine 1.</translation>
    </message>
    <message>
      <source>{suit} stack: at {top}, needs a {next}.</source>
      <translation>Reihe {suit}: bei {top}, braucht eine {next}.</translation>
    </message>
    <message>
      <source>Hint tokens: {count} of {most}.</source>
      <translation>Hinweisplättchen: {count} von {most}.</translation>
    </message>
    <message>
      <source>Bombs exploded: {count} of {most}.</source>
      <translation>Explodierte Bomben: {count} von {most}.</translation>
    </message>
    <message>
      <source>The deck is empty: {turns}.</source>
      <translation>Der Stapel ist leer: {turns}.</translation>
    </message>
    <message>
      <source>Deck: {count} card.</source>
      <translation>Stapel: {count} Karte.</translation>
    </message>
    <message>
      <source>Deck: {count} cards.</source>
      <translation>Stapel: {count} Karten.</translation>
    </message>
    <message>
      <source>{suit} discards: none.</source>
      <translation>Ablage {suit}: keine.</translation>
    </message>
    <message>
      <source>Discarded: {cards}.</source>
      <translation>Abgeworfen: {cards}.</translation>
    </message>
    <message>
      <source>Only one {face} is left.</source>
      <translation>{face} gibt es nur noch einmal.</translation>
    </message>
    <message>
      <source>The last {face} is gone, so its stack can’t be finished.</source>
      <translation>{face} gibt es nicht mehr: Die Reihe wird nie fertig.</translation>
    </message>
    <message>
      <source>Numbers left in the hands and the deck: {counts}.</source>
      <translation>Zahlen, die noch in den Händen und im Stapel sind: {counts}.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <source>Counted: it surely fits.</source>
      <translation>Gezählt: Sie passt sicher.</translation>
    </message>
    <message>
      <source>Counted: it is surely useless.</source>
      <translation>Gezählt: Sie ist sicher nutzlos.</translation>
    </message>
    <message>
      <source>Counted: the chance that it fits is {chance}.</source>
      <translation>Gezählt: Sie passt zu {chance}.</translation>
    </message>
    <message>
      <source>By the hints and every card in sight, it is one of: {faces}.</source>
      <translation>Nach den Hinweisen und allen sichtbaren Karten ist sie eine von: {faces}.</translation>
    </message>
    <message>
      <source>Turn {turn}: touched by a hint about {topic}.</source>
      <translation>Zug {turn}: vom Hinweis auf {topic} getroffen.</translation>
    </message>
    <message>
      <source>Turn {turn}: missed by a hint about {topic}.</source>
      <translation>Zug {turn}: vom Hinweis auf {topic} nicht getroffen.</translation>
    </message>
    <message>
      <source>not {options}</source>
      <translation>nicht {options}</translation>
    </message>
    <message>
      <source>{told} (turn {turn})</source>
      <translation>{told} (Zug {turn})</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>Das Spiel</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Hinweise</translation>
    </message>
    <message>
      <source>Aids</source>
      <translation>Hilfen</translation>
    </message>
    <message>
      <source>Decks and rules</source>
      <translation>Karten und Regeln</translation>
    </message>
    <message>
      <source>Conventions</source>
      <translation>Konventionen</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>Bots</translation>
    </message>
    <message>
      <source>You are one team, and nobody may say what they see. Build a stack for each suit, from 1 up to 5, and score a point for each card. A suit has three 1s, two 2s, two 3s, two 4s and a single 5.</source>
      <translation>Ihr seid ein Team, und niemand darf sagen, was er sieht. Baut für jede Farbe eine Reihe von 1 bis 5. Jede Karte darin zählt einen Punkt. Eine Farbe hat drei 1er, zwei 2er, zwei 3er, zwei 4er und nur eine 5.</translation>
    </message>
    <message>
      <source>Fireworks is the card game Hanabi.</source>
      <translation>Fireworks ist das Kartenspiel Hanabi.</translation>
    </message>
    <message>
      <source>They lie below their stack. Bright: one copy is left, so take care of it. Dim: no harm done. Struck out: none is left, so the stack stops short.</source>
      <translation>Die Karten liegen unter ihrer Reihe. Hell: Ein Exemplar ist übrig, also pass darauf auf. Blass: kein Schaden. Durchgestrichen: Keines ist übrig, die Reihe bleibt unfertig.</translation>
    </message>
    <message>
      <source>Pick a teammate’s card, then its colour or its number. Every match in that hand stands up. It costs one of the 8 hint tokens.</source>
      <translation>Wähle die Karte eines Mitspielers, dann ihre Farbe oder Zahl. Jede entsprechende Karte dieser Hand rückt hoch. Das kostet eines der 8 Hinweisplättchen.</translation>
    </message>
    <message>
      <source>Pick one of your cards. If it is next for its stack, it scores. If not, a bomb explodes.</source>
      <translation>Wähle eine deiner Karten. Ist sie die nächste ihrer Reihe, zählt sie. Sonst explodiert eine Bombe.</translation>
    </message>
    <message>
      <source>Pick one of your cards and lose it for good. The team earns a hint token back.</source>
      <translation>Wähle eine deiner Karten und gib sie für immer ab. Das Team bekommt ein Hinweisplättchen zurück.</translation>
    </message>
    <message>
      <source>The game ends at once when the third bomb explodes, when every stack is complete, or when every card that a stack needs next is lost. Otherwise, once the last card is drawn, everyone has one more turn.</source>
      <translation>Das Spiel endet sofort, wenn die dritte Bombe explodiert, alle Reihen fertig sind oder jede als Nächstes gebrauchte Karte verloren ist. Sonst haben alle noch einen Zug, sobald die letzte Karte gezogen ist.</translation>
    </message>
    <message>
      <source>After a play or a discard you draw a card, which enters on the left. You can also drag a card to the stacks, or to the bin that appears under the discards.</source>
      <translation>Nach dem Spielen oder Abwerfen ziehst du eine Karte, die links einrückt. Du kannst eine Karte auch auf die Reihen ziehen, oder in den Eimer, der unter der Ablage erscheint.</translation>
    </message>
    <message>
      <source>After each move a curtain covers the hands. Pass the computer on, and let the next player lift it. Esc covers the table at any time.</source>
      <translation>Nach jedem Zug verdeckt ein Vorhang die Hände. Gib den Computer weiter und lass den Nächsten ihn heben. Esc verdeckt den Tisch jederzeit.</translation>
    </message>
    <message>
      <source>You see every hand but your own</source>
      <translation>Du siehst alle Karten, nur deine nicht</translation>
    </message>
    <message>
      <source>On your turn, do one thing</source>
      <translation>Tu in deinem Zug genau eines</translation>
    </message>
    <message>
      <source>Give a hint</source>
      <translation>Einen Hinweis geben</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>Eine Karte spielen</translation>
    </message>
    <message>
      <source>Discard a card</source>
      <translation>Eine Karte abwerfen</translation>
    </message>
    <message>
      <source>The discards</source>
      <translation>Die Ablage</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Das Ende</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Deine Hand</translation>
    </message>
    <message>
      <source>Sharing one computer</source>
      <translation>Gemeinsam an einem Computer</translation>
    </message>
    <message>
      <source>It stands up, has a rim, and shows what it was told. Sparks mark the newest hint.</source>
      <translation>Sie steht höher, hat einen Rand und zeigt, was gesagt wurde. Funken markieren den neuesten Hinweis.</translation>
    </message>
    <message>
      <source>What it can’t be is struck out. The second card is neither red nor a 3.</source>
      <translation>Was sie nicht sein kann, ist durchgestrichen. Die zweite Karte ist weder rot noch eine 3.</translation>
    </message>
    <message>
      <source>Its foot shows what they have been told. Hold the mouse or E on a hand to see it as they do.</source>
      <translation>Unten steht, was die Person erfahren hat. Halte die Maus oder E auf einer Hand, um sie aus ihrer Sicht zu sehen.</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. If the red stack is at 2 and a teammate points at one red card, it is very likely the red 3. If they point at a 5 that you were about to discard, they mean: keep it.</source>
      <translation>Die Plättchen reichen nicht, um jede Karte zu erklären. Steht die rote Reihe bei 2 und jemand zeigt auf eine rote Karte, ist es sehr wahrscheinlich Rot 3. Zeigt jemand auf eine 5, die du gleich abgeworfen hättest, heißt das: Behalte sie.</translation>
    </message>
    <message>
      <source>If your team has had tokens and time, and has said nothing about your oldest card, you can probably spare it.</source>
      <translation>Hatte dein Team Plättchen und Zeit und hat nichts zu deiner ältesten Karte gesagt, ist sie wohl entbehrlich.</translation>
    </message>
    <message>
      <source>A hinted card</source>
      <translation>Eine Karte mit Hinweis</translation>
    </message>
    <message>
      <source>A card that a hint missed</source>
      <translation>Eine nicht getroffene Karte</translation>
    </message>
    <message>
      <source>A teammate’s card</source>
      <translation>Die Karte eines Mitspielers</translation>
    </message>
    <message>
      <source>A hint says more than its words</source>
      <translation>Ein Hinweis sagt mehr als seine Worte</translation>
    </message>
    <message>
      <source>Why this hint, and why now?</source>
      <translation>Warum dieser Hinweis, und warum jetzt?</translation>
    </message>
    <message>
      <source>Silence speaks too</source>
      <translation>Auch Schweigen spricht</translation>
    </message>
    <message>
      <source>Right-click any card to write on it, or to cross out what you think it isn’t. Type “r2” to draw a red 2 as your guess. Only you see your notes until the game is over.</source>
      <translation>Klicke eine Karte mit rechts an, um darauf zu schreiben oder auszustreichen, was sie wohl nicht ist. „r2“ zeichnet eine rote 2 als Vermutung. Bis zum Spielende siehst nur du deine Notizen.</translation>
    </message>
    <message>
      <source>The chance that your card can be played now, from its hints and the cards that you see.</source>
      <translation>Die Chance, dass deine Karte jetzt passt, nach ihren Hinweisen und den Karten, die du siehst.</translation>
    </message>
    <message>
      <source>The arrow with a bin points at each player’s oldest unhinted card, which usually goes first.</source>
      <translation>Der Pfeil mit dem Eimer zeigt in jeder Hand auf die älteste Karte ohne Hinweis, die meist zuerst geht.</translation>
    </message>
    <message>
      <source>“!” is the last copy of a card that you need. “×” can never be played.</source>
      <translation>„!“ ist das letzte Exemplar einer Karte, die ihr braucht. „×“ passt nie mehr.</translation>
    </message>
    <message>
      <source>Three short notes mark a card. “f” (finessed): it is to be played without a hint. “cm” (chop moved): it is to be kept, so the arrow passes over it. “kt” (known trash): it is useless.</source>
      <translation>Drei Kürzel markieren eine Karte. „f“ (Finesse): ohne Hinweis spielen. „cm“ (Chop verschoben): behalten, der Pfeil überspringt sie. „kt“ (sicher nutzlos): Sie kann weg.</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notizen</translation>
    </message>
    <message>
      <source>More aids, to switch on in Preferences</source>
      <translation>Weitere Hilfen in den Einstellungen</translation>
    </message>
    <message>
      <source>Will it fit?</source>
      <translation>Passt sie?</translation>
    </message>
    <message>
      <source>What goes next?</source>
      <translation>Was geht als Nächstes?</translation>
    </message>
    <message>
      <source>Precious or useless?</source>
      <translation>Kostbar oder nutzlos?</translation>
    </message>
    <message>
      <source>Marks for experts</source>
      <translation>Zeichen für Experten</translation>
    </message>
    <message>
      <source>No hint may name wildcards, but every colour hint touches them. A card touched by red is red or a wildcard. Touched by two colours, it is a wildcard. Missed by any colour, it is not.</source>
      <translation>Kein Hinweis darf Joker nennen, aber jeder Farbhinweis trifft sie. Eine von Rot getroffene Karte ist rot oder ein Joker. Von zwei Farben getroffen, ist sie ein Joker. Von einer Farbe nicht getroffen, ist sie keiner.</translation>
    </message>
    <message>
      <source>There are decks of three to six suits, with odd suits that every colour touches, or every number, or none. Where every number touches pink, a card touched by 3 is a 3 or any pink. A struck number with a small suit at its corner is ruled out for every suit but that one.</source>
      <translation>Es gibt Kartensätze mit drei bis sechs Farben, darunter besondere, die jede Farbe trifft, jede Zahl oder keine. Trifft jede Zahl Rosa, ist eine von 3 getroffene Karte eine 3 oder irgendeine rosa Karte. Eine durchgestrichene Zahl mit einer kleinen Farbe an der Ecke ist für alle Farben außer dieser ausgeschlossen.</translation>
    </message>
    <message>
      <source>By Fireworks rules you may discard even with all 8 hint tokens, finishing a stack earns nothing, and the third bomb leaves your score standing. Tabletop rules, from the boxed game, have all three the other way. Choose under “Change…” before the deal.</source>
      <translation>Nach den Fireworks-Regeln darfst du auch mit allen 8 Hinweisplättchen abwerfen, eine fertige Reihe bringt nichts ein, und die dritte Bombe lässt die Punkte stehen. In den Originalregeln aus der Schachtel gelten alle drei umgekehrt. Wähle vor dem Geben unter „Ändern…“.</translation>
    </message>
    <message>
      <source>Two or three players hold five cards each, four or five hold four, and six hold three. You can make the hands one card larger or smaller.</source>
      <translation>Zu zweit oder dritt hält jeder fünf Karten, zu viert oder fünft vier und zu sechst drei. Du kannst die Hände um eine Karte vergrößern oder verkleinern.</translation>
    </message>
    <message>
      <source>Telling a wildcard</source>
      <translation>Einen Joker erkennen</translation>
    </message>
    <message>
      <source>More decks</source>
      <translation>Weitere Kartensätze</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <source>Size of the hands</source>
      <translation>Handgröße</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean, and you can play without any. Choose a set under “Change…” before the deal. Each set includes those above it, and the Help menu has lessons. The pictures show your own hand, with its oldest card on the right.</source>
      <translation>Konventionen legen fest, was Hinweise bedeuten, und es geht auch ohne. Wähle vor dem Geben unter „Ändern…“ eine Stufe. Jede enthält die darüber, und das Hilfe-Menü hat Lektionen. Die Bilder zeigen deine Hand, mit der ältesten Karte rechts.</translation>
    </message>
    <message>
      <source>A hint that touches no new card is usually about the newest card that it touches. But if it shows that a card you were about to play doesn’t fit, it only stops you.</source>
      <translation>Ein Hinweis, der keine neue Karte trifft, meint meist die neueste getroffene. Zeigt er aber, dass eine Karte nicht passt, die du spielen wolltest, soll er dich nur aufhalten.</translation>
    </message>
    <message>
      <source>A hint that repeats what you know only passes the turn if its giver should not discard. That is so with all 8 tokens, with no chop, near the end of the game, or when the last move may have left a last copy on their chop.</source>
      <translation>Ein Hinweis, der Bekanntes wiederholt, gibt nur den Zug weiter, wenn die Person nicht abwerfen sollte. Das gilt bei allen 8 Hinweisen, ohne Chop, gegen Ende des Spiels und wenn nach dem letzten Zug ein letztes Exemplar auf ihrem Chop liegen kann.</translation>
    </message>
    <message>
      <source>Answer a prompt or a finesse as soon as your card fits. You may put it off only to give a hint about the next player’s chop, or to play a hinted card or another answer. If it could be a bluff, don’t put it off at all. A hint about 5s never asks for either.</source>
      <translation>Antworte auf einen Prompt oder eine Finesse, sobald deine Karte passt. Aufschieben darfst du das nur für einen Hinweis auf den Chop der nächsten Person, um eine Karte mit Hinweis zu spielen oder für eine andere Antwort. Kann es ein Bluff sein, schieb nichts auf. Ein Hinweis auf Fünfen verlangt keins von beiden.</translation>
    </message>
    <message>
      <source>One more mistake would end the game, so earlier hints now mean only what they said, and a hinted card may be useless. A new hint is either a save or for a card that fits at once. Of the other conventions, only the chop, focus and warnings remain.</source>
      <translation>Ein weiterer Fehler würde das Spiel beenden. Frühere Hinweise bedeuten daher nur noch, was sie sagten, und eine Karte mit Hinweis kann nutzlos sein. Ein neuer Hinweis ist eine Rettung oder meint eine Karte, die sofort passt. Sonst bleiben nur Chop, Fokus und Warnungen.</translation>
    </message>
    <message>
      <source>Say more with each hint</source>
      <translation>Mit jedem Hinweis mehr sagen</translation>
    </message>
    <message>
      <source>A hint with no new card</source>
      <translation>Ein Hinweis ohne neue Karte</translation>
    </message>
    <message>
      <source>Passing the turn</source>
      <translation>Den Zug weitergeben</translation>
    </message>
    <message>
      <source>When to answer</source>
      <translation>Wann du antwortest</translation>
    </message>
    <message>
      <source>After two bombs</source>
      <translation>Nach zwei Bomben</translation>
    </message>
    <message>
      <source>If you come from hanab.live</source>
      <translation>Wenn du von hanab.live kommst</translation>
    </message>
    <message>
      <source>A Trash Push works anywhere in the hand, so there is no Trash Chop Move.</source>
      <translation>Ein Trash Push wirkt überall auf der Hand, also gibt es keinen Trash Chop Move.</translation>
    </message>
    <message>
      <source>There is no Double Finesse, Layered Finesse or Self-Finesse.</source>
      <translation>Es gibt keine Double Finesse, Layered Finesse oder Self-Finesse.</translation>
    </message>
    <message>
      <source>Only the chop can be saved, so a 5 Stall may be taken for a play hint.</source>
      <translation>Nur der Chop lässt sich retten, also kann ein 5 Stall als Spielhinweis gelten.</translation>
    </message>
    <message>
      <source>The player who is warned by a Scream Discard may still discard on that turn.</source>
      <translation>Wer mit einem Scream Discard gewarnt wird, darf in diesem Zug trotzdem abwerfen.</translation>
    </message>
    <message>
      <source>Start with this one. Its hints are plain: play this card, keep that one, or don’t play that. It still understands any conventions that you choose.</source>
      <translation>Fang mit ihm an. Seine Hinweise sind schlicht: Spiel diese Karte, behalte jene, oder spiel sie nicht. Eure Konventionen versteht er trotzdem.</translation>
    </message>
    <message>
      <source>It scores more. It counts cards, and gives cleverer hints if you choose conventions.</source>
      <translation>Er holt mehr Punkte. Er zählt Karten und gibt raffiniertere Hinweise, wenn du Konventionen wählst.</translation>
    </message>
    <message>
      <source>With no conventions, a bot starts carefully and learns how you play. It does the same if you ignore three clear hints to play a card.</source>
      <translation>Ohne Konventionen beginnt ein Bot vorsichtig und lernt, wie du spielst. Ebenso, wenn du drei klare Hinweise zum Spielen übergehst.</translation>
    </message>
    <message>
      <source>A bot sees only what a player would. After the game, the replay gives the reason for each of its moves.</source>
      <translation>Ein Bot sieht nur, was auch ein Mensch sähe. Nach dem Spiel nennt die Wiedergabe den Grund für jeden seiner Züge.</translation>
    </message>
    <message>
      <source>Both bots</source>
      <translation>Beide Bots</translation>
    </message>
    <message>
      <source>They adapt to you</source>
      <translation>Sie passen sich dir an</translation>
    </message>
    <message>
      <source>They never peek</source>
      <translation>Sie schummeln nie</translation>
    </message>
    <message>
      <source>your best together</source>
      <translation>euer bestes Spiel</translation>
    </message>
    <message>
      <source>{count} chance missed</source>
      <translation>{count} Chance verpasst</translation>
    </message>
    <message>
      <source>{count} chances missed</source>
      <translation>{count} Chancen verpasst</translation>
    </message>
    <message>
      <source>all that the deal allowed</source>
      <translation>mehr war nicht drin</translation>
    </message>
    <message>
      <source>no chance missed</source>
      <translation>keine Chance verpasst</translation>
    </message>
    <message>
      <source>One game so far, with a score of {best}</source>
      <translation>Bisher ein Spiel, Punkte: {best}</translation>
    </message>
    <message>
      <source>Best {best} · average {average} · {count} games</source>
      <translation>Rekord {best} · Schnitt {average} · {count} Spiele</translation>
    </message>
    <message>
      <source>Your scores</source>
      <translation>Eure Punkte</translation>
    </message>
    <message>
      <source>No clear rise or fall yet</source>
      <translation>Noch kein klarer Trend</translation>
    </message>
    <message>
      <source>Your scores are climbing</source>
      <translation>Eure Punkte steigen</translation>
    </message>
    <message>
      <source>Average {after}, up from {before}</source>
      <translation>Im Schnitt {after}, vorher {before}</translation>
    </message>
    <message>
      <source>Your scores have dipped</source>
      <translation>Eure Punkte sind gesunken</translation>
    </message>
    <message>
      <source>Average {after}, down from {before}</source>
      <translation>Im Schnitt {after}, vorher {before}</translation>
    </message>
    <message>
      <source>What the deal allowed is not known yet.</source>
      <translation>Was möglich war, steht noch nicht fest.</translation>
    </message>
    <message>
      <source>What the deal allowed. You scored {percent}% of it.</source>
      <translation>Was möglich war. Davon erreicht: {percent} %.</translation>
    </message>
    <message>
      <source>Reviewing your games: {count} to go…</source>
      <translation>Deine Spiele werden analysiert: noch {count}…</translation>
    </message>
    <message>
      <source>Finish a game of your own to find out.</source>
      <translation>Spiel selbst ein Spiel zu Ende, dann siehst du es.</translation>
    </message>
    <message>
      <source>Not a point was lost.</source>
      <translation>Kein Punkt ging verloren.</translation>
    </message>
    <message>
      <source>Points lost in your last game</source>
      <translation>Verloren in deinem letzten Spiel</translation>
    </message>
    <message>
      <source>Points lost in your last {count} games</source>
      <translation>Verloren in deinen letzten {count} Spielen</translation>
    </message>
    <message>
      <source>{name}, once</source>
      <translation>{name}, einmal</translation>
    </message>
    <message>
      <source>{name}, {count} times</source>
      <translation>{name}, {count}-mal</translation>
    </message>
    <message>
      <source>Only random deals count, played to the end with no take-back, change of seat or suggested move.</source>
      <translation>Es zählen nur zufällige Verteilungen, zu Ende gespielt ohne Zurücknehmen, Platzwechsel oder vorgeschlagenen Zug.</translation>
    </message>
    <message>
      <source>Practise saving</source>
      <translation>Retten üben</translation>
    </message>
    <message>
      <source>Practise hinting</source>
      <translation>Hinweise üben</translation>
    </message>
    <message>
      <source>Practise when to play</source>
      <translation>Ausspielen üben</translation>
    </message>
    <message>
      <source>Practise discarding</source>
      <translation>Abwerfen üben</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Zeilenschalter</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Eingabe</translation>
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
      <translation>Du und {name} seid ein Team. Gemeinsam baut ihr je Farbe eine Reihe von 1 bis 5. Der Haken: Du siehst die Karten von {name}, aber nie deine.</translation>
    </message>
    <message>
      <source>{name}’s hint: the card with a bright rim is a 1, and a struck 1 means “not a 1”. A 1 starts a stack.</source>
      <translation>Hinweis von {name}: Die Karte mit hellem Rand ist eine 1; eine durchgestrichene 1 heißt „keine 1“. Eine 1 beginnt eine Reihe.</translation>
    </message>
    <message>
      <source>The red 1 starts the red stack, and scores a point. You drew a new card, which came in on the left.</source>
      <translation>Rot 1 beginnt die rote Reihe und bringt einen Punkt. Deine neue Karte kam links dazu.</translation>
    </message>
    <message>
      <source>{name} said only “red”. But why that card, and why now? Red needs a 2.</source>
      <translation>{name} sagte nur „Rot“. Aber warum diese Karte, warum jetzt? Rot braucht eine 2.</translation>
    </message>
    <message>
      <source>It was the red 2! A hint says more than its words: a card that a teammate points at is usually one to play.</source>
      <translation>Es war Rot 2! Ein Hinweis sagt mehr als seine Worte: Zeigt jemand auf eine Karte, sollst du sie meist spielen.</translation>
    </message>
    <message>
      <source>Now you give a hint. {name} holds two 1s, and doesn’t know it.</source>
      <translation>Jetzt gibst du einen Hinweis. {name} hat zwei 1er und weiß es nicht.</translation>
    </message>
    <message>
      <source>A hint names one colour or one number, and marks every card that matches. It costs one of the team’s 8 hint tokens.</source>
      <translation>Ein Hinweis nennt eine Farbe oder Zahl und markiert jede solche Karte. Er kostet eines eurer 8 Hinweisplättchen.</translation>
    </message>
    <message>
      <source>A discard earns a token back. The safest to lose is your oldest card with no bright rim.</source>
      <translation>Ein Abwurf bringt ein Plättchen zurück. Am sichersten ist deine älteste Karte ohne hellen Rand.</translation>
    </message>
    <message>
      <source>You have a token back, and the white 3 is gone for good. No harm done: each colour has three 1s, and two each of 2, 3 and 4.</source>
      <translation>Du hast ein Plättchen zurück, und Weiß 3 ist weg. Halb so wild: Jede Farbe hat drei 1er und je zwei 2er, 3er und 4er.</translation>
    </message>
    <message>
      <source>What if a card doesn’t fit? Just this once, play one without a hint.</source>
      <translation>Und wenn eine Karte nicht passt? Spiel ausnahmsweise eine ohne Hinweis.</translation>
    </message>
    <message>
      <source>The blue 4 didn’t fit, so it is lost and a bomb exploded. The third bomb ends the game, so play only when you have a reason.</source>
      <translation>Blau 4 passte nicht: Sie ist verloren, und eine Bombe ist explodiert. Die dritte beendet das Spiel, also spiel nur mit gutem Grund.</translation>
    </message>
    <message>
      <source>{name} may discard the white 5 next. It is a last copy: each colour has one 5.</source>
      <translation>{name} wirft vielleicht gleich Weiß 5 ab. Ein letztes Exemplar: Jede Farbe hat nur eine 5.</translation>
    </message>
    <message>
      <source>This hint means “keep it”. Lose a last copy, and its stack can never be finished. Now let’s skip ahead to the last round.</source>
      <translation>Dieser Hinweis heißt „behalten“. Ohne ihr letztes Exemplar wird eine Reihe nie fertig. Springen wir nun zur letzten Runde.</translation>
    </message>
    <message>
      <source>We skipped many turns, and you have just drawn the last card. Once the deck is empty, everyone has one more turn.</source>
      <translation>Viele Züge später hast du gerade die letzte Karte gezogen. Ist der Stapel leer, haben alle noch einen Zug.</translation>
    </message>
    <message>
      <source>{name} points at a 5. This is your last turn, so it can only mean: play it.</source>
      <translation>{name} zeigt auf eine 5. Es ist dein letzter Zug, das kann also nur heißen: Spiel sie.</translation>
    </message>
    <message>
      <source>That’s the game! The score is the number of cards on the stacks, and 25 is perfect. You are ready to play.</source>
      <translation>Das war’s! Jede Karte in den Reihen zählt einen Punkt, 25 ist perfekt. Du kannst loslegen.</translation>
    </message>
    <message>
      <source>Wildcards are a sixth suit. No hint may name them, but every colour hint touches them.</source>
      <translation>Joker bilden eine sechste Reihe. Kein Hinweis darf sie nennen, aber jeder Farbhinweis trifft sie.</translation>
    </message>
    <message>
      <source>{name} said “red”, and marked two of your cards. Each is red or a wildcard, and you can’t yet tell which.</source>
      <translation>{name} sagte „Rot“ und markierte zwei deiner Karten. Jede ist rot oder ein Joker, mehr weißt du noch nicht.</translation>
    </message>
    <message>
      <source>{name}’s wildcard 1 fits. Any of the five colours would touch it: try blue.</source>
      <translation>Joker 1 von {name} passt. Jede der fünf Farben würde ihn treffen: Nimm Blau.</translation>
    </message>
    <message>
      <source>{name} has no blue card, yet the hint is allowed. {name} knows only “blue or wildcard”, and trusts you that it fits.</source>
      <translation>{name} hat keine blaue Karte, doch der Hinweis ist erlaubt. {name} weiß nur „blau oder Joker“ und vertraut dir, dass sie passt.</translation>
    </message>
    <message>
      <source>“Red” missed your oldest card, so it is neither red nor a wildcard. Let it go.</source>
      <translation>„Rot“ traf deine älteste Karte nicht, sie ist also weder rot noch ein Joker. Weg damit.</translation>
    </message>
    <message>
      <source>Your two marked cards are still red or wildcards. A hint about a second colour will tell them apart.</source>
      <translation>Deine zwei markierten Karten sind weiter rot oder Joker. Ein Hinweis auf eine zweite Farbe klärt das.</translation>
    </message>
    <message>
      <source>Red and yellow both touched one card, so it is a wildcard. And why now? It fits.</source>
      <translation>Rot und Gelb trafen dieselbe Karte, sie ist also ein Joker. Und warum jetzt? Sie passt.</translation>
    </message>
    <message>
      <source>That’s all! Touched by two colours, a card is a wildcard. Missed by any colour, it is not.</source>
      <translation>Das war’s! Von zwei Farben getroffen, ist eine Karte ein Joker. Von einer Farbe nicht getroffen, ist sie keiner.</translation>
    </message>
    <message>
      <source>You gave this game up, so all hands are shown. You can start the lesson again.</source>
      <translation>Du hast aufgegeben, daher sind alle Hände offen. Du kannst die Lektion neu beginnen.</translation>
    </message>
    <message>
      <source>Pick {name}’s {card}, then press “{button}” below.</source>
      <translation>Wähle {card} bei {name} und drücke unten „{button}“.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Abwerfen</translation>
    </message>
    <message>
      <source>Pick your rightmost card, then press “{button}” below.</source>
      <translation>Wähle deine Karte ganz rechts und drücke unten „{button}“.</translation>
    </message>
    <message>
      <source>Pick your second card from the right, then press “{button}” below.</source>
      <translation>Wähle deine zweite Karte von rechts und drücke unten „{button}“.</translation>
    </message>
    <message>
      <source>Pick your middle card, then press “{button}” below.</source>
      <translation>Wähle deine mittlere Karte und drücke unten „{button}“.</translation>
    </message>
    <message>
      <source>Pick your second card from the left, then press “{button}” below.</source>
      <translation>Wähle deine zweite Karte von links und drücke unten „{button}“.</translation>
    </message>
    <message>
      <source>Pick your leftmost card, then press “{button}” below.</source>
      <translation>Wähle deine Karte ganz links und drücke unten „{button}“.</translation>
    </message>
    <message>
      <source>That was a hint about {topic}. No harm done: it wasn’t given. Try again.</source>
      <translation>Das war ein Hinweis auf {topic}. Keine Sorge: Er wurde nicht gegeben. Versuch es noch mal.</translation>
    </message>
    <message>
      <source>The right move, but with another card. No harm done: you still have it.</source>
      <translation>Richtiger Zug, aber mit einer anderen Karte. Keine Sorge: Du hast sie noch.</translation>
    </message>
    <message>
      <source>That would have played the card. No harm done: you still have it.</source>
      <translation>Das hätte die Karte gespielt. Keine Sorge: Du hast sie noch.</translation>
    </message>
    <message>
      <source>That would have discarded the card. No harm done: you still have it.</source>
      <translation>Das hätte die Karte abgeworfen. Keine Sorge: Du hast sie noch.</translation>
    </message>
    <message>
      <source>That’s another card. The arrow points at the one for this step.</source>
      <translation>Das ist eine andere Karte. Der Pfeil zeigt auf die richtige.</translation>
    </message>
    <message>
      <source>No move is needed yet, so none was made. Press “Next” to go on.</source>
      <translation>Noch ist kein Zug nötig, also geschah nichts. Drücke „Weiter“.</translation>
    </message>
    <message>
      <source>You are looking at an earlier turn. Press Esc to return to the lesson.</source>
      <translation>Du siehst einen früheren Zug. Mit Esc geht es zurück zur Lektion.</translation>
    </message>
    <message>
      <source>Your saved games belong to a newer Fireworks, so this one leaves them alone. Update it.</source>
      <translation>Deine gespeicherten Spiele gehören zu einem neueren Fireworks, daher rührt dieses sie nicht an. Aktualisiere es.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
      <source>The folder for saved games can’t be written to.</source>
      <translation>Der Ordner für gespeicherte Spiele ist nicht beschreibbar.</translation>
    </message>
    <message>
      <source>Your disk quota or file size limit has been reached.</source>
      <translation>Dein Speicherkontingent oder die maximale Dateigröße ist erreicht.</translation>
    </message>
    <message>
      <source>The file of saved games is read-only.</source>
      <translation>Die Datei mit den gespeicherten Spielen ist schreibgeschützt.</translation>
    </message>
    <message>
      <source>You don’t have permission to read the saved games.</source>
      <translation>Dir fehlt die Berechtigung, die gespeicherten Spiele zu lesen.</translation>
    </message>
    <message>
      <source>A file is in the place of the folder for saved games.</source>
      <translation>Wo der Ordner für gespeicherte Spiele sein sollte, liegt eine Datei.</translation>
    </message>
    <message>
      <source>A folder is in the place of the file of saved games.</source>
      <translation>Wo die Datei mit den gespeicherten Spielen sein sollte, liegt ein Ordner.</translation>
    </message>
    <message>
      <source>The disk reported an error while reading or writing the saved games.</source>
      <translation>Der Datenträger hat beim Lesen oder Schreiben der gespeicherten Spiele einen Fehler gemeldet.</translation>
    </message>
    <message>
      <source>The saved games are damaged, and can’t be repaired where they are.</source>
      <translation>Die gespeicherten Spiele sind beschädigt und lassen sich an ihrem Ort nicht reparieren.</translation>
    </message>
    <message>
      <source>Another program is holding the saved games.</source>
      <translation>Ein anderes Programm blockiert die gespeicherten Spiele.</translation>
    </message>
    <message>
      <source>That saved game can’t be read. It has been left as it is.</source>
      <translation>Dieses gespeicherte Spiel ist nicht lesbar. Es bleibt unverändert.</translation>
    </message>
    <message>
      <source>That game is open in another copy of Fireworks.</source>
      <translation>Dieses Spiel ist in einem anderen Fireworks geöffnet.</translation>
    </message>
    <message>
      <source>That game has been finished or deleted meanwhile.</source>
      <translation>Dieses Spiel wurde inzwischen beendet oder gelöscht.</translation>
    </message>
    <message>
      <source>Saving has stopped, but you can play on. {cause}</source>
      <translation>Es wird nicht mehr gespeichert, aber du kannst weiterspielen. {cause}</translation>
    </message>
    <message>
      <source>Games rescued: {saved}.</source>
      <translation>Gerettete Spiele: {saved}.</translation>
    </message>
    <message>
      <source>No finished game was lost.</source>
      <translation>Kein beendetes Spiel ging verloren.</translation>
    </message>
    <message>
      <source>There was no whole backup, so some may be missing.</source>
      <translation>Es gab keine vollständige Sicherung, daher können einige fehlen.</translation>
    </message>
    <message>
      <source>The unfinished game of {names} has gone back to its last backup, at turn {turn}.</source>
      <translation>Das unbeendete Spiel von {names} wurde auf die letzte Sicherung zurückgesetzt, auf Zug {turn}.</translation>
    </message>
    <message>
      <source>Your saved games were damaged. {counts} The damaged file is kept as {file}.</source>
      <translation>Deine gespeicherten Spiele waren beschädigt. {counts} Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
      <source>That game has ended meanwhile, and the whole of it is in your History now.</source>
      <translation>Dieses Spiel ist inzwischen zu Ende und steht jetzt vollständig in deinem Archiv.</translation>
    </message>
    <message>
      <source>The game stays in History, as far as you saw it.</source>
      <translation>Das Spiel bleibt im Archiv, soweit du es gesehen hast.</translation>
    </message>
    <message>
      <source>hanab.live plays by tabletop rules, which this game breaks. {fault}</source>
      <translation>hanab.live spielt nach Originalregeln, gegen die dieses Spiel verstößt. {fault}</translation>
    </message>
    <message>
      <source>The longest notes are shortened in this file, so that hanab.live will take it.</source>
      <translation>Die längsten Notizen sind in dieser Datei gekürzt, damit hanab.live sie annimmt.</translation>
    </message>
    <message>
      <source>{file} can’t be written ({reason}).</source>
      <translation>{file} lässt sich nicht schreiben ({reason}).</translation>
    </message>
    <message>
      <source>That looks like a deal code, but a character is wrong.</source>
      <translation>Das sieht aus wie ein Verteilungscode, aber ein Zeichen ist falsch.</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>offen</translation>
    </message>
    <message>
      <source>three bombs</source>
      <translation>drei Bomben</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>perfekt</translation>
    </message>
    <message>
      <source>nothing playable</source>
      <translation>nichts spielbar</translation>
    </message>
    <message>
      <source>last round</source>
      <translation>letzte Runde</translation>
    </message>
    <message>
      <source>given up</source>
      <translation>aufgegeben</translation>
    </message>
    <message>
      <source>known deal</source>
      <translation>bekannte Verteilung</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importiert</translation>
    </message>
    <message>
      <source>watched</source>
      <translation>zugeschaut</translation>
    </message>
    <message>
      <source>played on</source>
      <translation>weitergespielt</translation>
    </message>
    <message>
      <source>move taken back</source>
      <translation>Zug zurückgenommen</translation>
    </message>
    <message>
      <source>seat changed hands</source>
      <translation>Platz gewechselt</translation>
    </message>
    <message>
      <source>with the app’s moves</source>
      <translation>mit Zügen der App</translation>
    </message>
    <message>
      <source>{mode} · turn {turn}</source>
      <translation>{mode} · Zug {turn}</translation>
    </message>
    <message>
      <source>At a friend’s table</source>
      <translation>Bei Freunden</translation>
    </message>
    <message>
      <source>Continue to finish handing this table over</source>
      <translation>Fortsetzen, um die Übergabe des Tisches abzuschließen</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>Dein Tisch</translation>
    </message>
    <message>
      <source>you are {name}</source>
      <translation>du bist {name}</translation>
    </message>
    <message>
      <source>red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <source>green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <source>white</source>
      <translation>Weiß</translation>
    </message>
    <message>
      <source>rainbow</source>
      <translation>Bunt</translation>
    </message>
    <message>
      <source>wildcard</source>
      <translation>Joker</translation>
    </message>
    <message>
      <source>black</source>
      <translation>Schwarz</translation>
    </message>
    <message>
      <source>dark wildcard</source>
      <translation>Dunkeljoker</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>Rosa</translation>
    </message>
    <message>
      <source>dark pink</source>
      <translation>Dunkelrosa</translation>
    </message>
    <message>
      <source>glass</source>
      <translation>Glas</translation>
    </message>
    <message>
      <source>grey</source>
      <translation>Grau</translation>
    </message>
    <message>
      <source>brown</source>
      <translation>Braun</translation>
    </message>
    <message>
      <source>dark brown</source>
      <translation>Dunkelbraun</translation>
    </message>
    <message>
      <source>omni</source>
      <translation>Omni</translation>
    </message>
    <message>
      <source>dark omni</source>
      <translation>Dunkelomni</translation>
    </message>
    <message>
      <source>null</source>
      <translation>Leere</translation>
    </message>
    <message>
      <source>dark null</source>
      <translation>Dunkelleere</translation>
    </message>
    <message>
      <source>mud</source>
      <translation>Schlamm</translation>
    </message>
    <message>
      <source>cocoa</source>
      <translation>Kakao</translation>
    </message>
    <message>
      <source>pearl</source>
      <translation>Perle</translation>
    </message>
    <message>
      <source>mauve</source>
      <translation>Malve</translation>
    </message>
    <message>
      <source>{suit} {rank}</source>
      <translation>{suit} {rank}</translation>
    </message>
    <message>
      <source>{rank}s</source>
      <translation>{rank}er</translation>
    </message>
    <message>
      <source>{count} card</source>
      <translation>{count} Karte</translation>
    </message>
    <message>
      <source>{count} cards</source>
      <translation>{count} Karten</translation>
    </message>
    <message>
      <source>; </source>
      <translation>; </translation>
    </message>
    <message>
      <source>nothing yet</source>
      <translation>noch nichts</translation>
    </message>
    <message>
      <source>a {rank}</source>
      <translation>eine {rank}</translation>
    </message>
    <message>
      <source>{told}, or any {suits}</source>
      <translation>{told}, oder {suits} mit beliebiger Zahl</translation>
    </message>
    <message>
      <source>{rest} and {last}</source>
      <translation>{rest} und {last}</translation>
    </message>
    <message>
      <source>{rest} or {last}</source>
      <translation>{rest} oder {last}</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Spieler {number}</translation>
    </message>
    <message>
      <source>The host has Fireworks {theirs} and you have {ours}, which can’t play together here. Whoever has the older one must update.</source>
      <translation>Der Gastgeber hat Fireworks {theirs} und du hast {ours}. Beide können hier nicht zusammen spielen. Wer die ältere Version hat, muss aktualisieren.</translation>
    </message>
    <message>
      <source>Nothing answered at that address. Check that the host’s lobby is open and that their firewall lets Fireworks in. From another network, the host must let outside friends join.</source>
      <translation>Unter dieser Adresse antwortet nichts. Prüfe, ob die Lobby des Gastgebers offen ist und seine Firewall Fireworks zulässt. Aus einem anderen Netzwerk muss er Freunde von außerhalb zulassen.</translation>
    </message>
    <message>
      <source>macOS may be keeping Fireworks off your network. If it asks, choose Allow. Otherwise turn Fireworks on in System Settings › Privacy and Security › Local Network.</source>
      <translation>Vielleicht hält macOS Fireworks von deinem Netzwerk fern. Wenn es fragt, wähle „Erlauben“. Sonst schalte Fireworks unter Systemeinstellungen › Datenschutz und Sicherheit › Lokales Netzwerk ein.</translation>
    </message>
    <message>
      <source>Something answered there, but it is not Fireworks. Check the address and the port.</source>
      <translation>Dort antwortet etwas, aber nicht Fireworks. Prüfe Adresse und Port.</translation>
    </message>
    <message>
      <source>This computer seems to have no internet connection. Check its network.</source>
      <translation>Dieser Computer scheint nicht im Internet zu sein. Prüfe sein Netzwerk.</translation>
    </message>
    <message>
      <source>No relay can be reached. They may be down, or this network may block them. Try another network, or ask the host to use another relay.</source>
      <translation>Kein Relay ist erreichbar. Vielleicht sind sie ausgefallen, oder dieses Netzwerk sperrt sie. Versuche ein anderes Netzwerk, oder bitte den Gastgeber um ein anderes Relay.</translation>
    </message>
    <message>
      <source>Nobody is hosting that table now, or it is open only to the host’s own network.</source>
      <translation>Dieser Tisch ist gerade nicht geöffnet, oder nur für das Netzwerk des Gastgebers.</translation>
    </message>
    <message>
      <source>No table answers to that code. Check each character with the host. If it is right, their table is closed or has lost its relay for a moment.</source>
      <translation>Kein Tisch antwortet auf diesen Code. Prüfe jedes Zeichen mit dem Gastgeber. Stimmt er, ist der Tisch geschlossen oder hat sein Relay kurz verloren.</translation>
    </message>
    <message>
      <source>The host has revoked that invite. Ask them for the new one.</source>
      <translation>Der Gastgeber hat diese Einladung widerrufen. Bitte um die neue.</translation>
    </message>
    <message>
      <source>That invite is not for the table that is open there now. Ask the host for a new one.</source>
      <translation>Diese Einladung gilt nicht für den Tisch, der dort jetzt offen ist. Bitte den Gastgeber um eine neue.</translation>
    </message>
    <message>
      <source>That table admits by invite only. Ask for its invite.</source>
      <translation>An diesen Tisch kommt man nur mit Einladung. Bitte um eine.</translation>
    </message>
    <message>
      <source>The table is full. Ask the host to make room.</source>
      <translation>Der Tisch ist voll. Bitte den Gastgeber, Platz zu machen.</translation>
    </message>
    <message>
      <source>A game is under way, with no seat to give. Try again when it ends, or join to watch.</source>
      <translation>Ein Spiel läuft, und kein Platz ist frei. Versuch es danach wieder oder schau zu.</translation>
    </message>
    <message>
      <source>The host did not let you in. Ask them for an invite.</source>
      <translation>Der Gastgeber hat dich nicht eingelassen. Bitte um eine Einladung.</translation>
    </message>
    <message>
      <source>The host did not answer. Tell them that you are knocking, or ask for an invite.</source>
      <translation>Der Gastgeber antwortet nicht. Sag ihm, dass du anklopfst, oder bitte um eine Einladung.</translation>
    </message>
    <message>
      <source>Too many people are knocking. Try again in a moment.</source>
      <translation>Zu viele klopfen an. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
      <source>The host does not allow watchers. Ask them to, or join as a player.</source>
      <translation>Der Gastgeber erlaubt keine Zuschauer. Bitte darum oder spiel mit.</translation>
    </message>
    <message>
      <source>This computer has already watched this game or held another seat in it, so it would know too much. Wait for the next game.</source>
      <translation>Dieser Computer hat in diesem Spiel schon zugeschaut oder einen anderen Platz gehabt und wüsste zu viel. Warte auf das nächste Spiel.</translation>
    </message>
    <message>
      <source>The host removed you from the table.</source>
      <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
      <source>The host gave your seat to someone else while you were away.</source>
      <translation>Der Gastgeber hat deinen Platz vergeben, während du abwesend warst.</translation>
    </message>
    <message>
      <source>Your place at this table has been opened in another window.</source>
      <translation>Dein Platz an diesem Tisch wurde in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
      <source>The host has opened a new table, which you can join like any other. If they continue an unfinished game, your seat in it is kept.</source>
      <translation>Der Gastgeber hat einen neuen Tisch eröffnet, dem du wie jedem anderen beitreten kannst. Wird ein unbeendetes Spiel fortgesetzt, bleibt dein Platz darin erhalten.</translation>
    </message>
    <message>
      <source>The host has left, and the table is closed.</source>
      <translation>Der Gastgeber ist gegangen, der Tisch ist geschlossen.</translation>
    </message>
    <message>
      <source>The host has left. If they open this game again, you will be back in your seat.</source>
      <translation>Der Gastgeber ist gegangen. Öffnet er das Spiel wieder, bekommst du deinen Platz zurück.</translation>
    </message>
    <message>
      <source>The host sent something that makes no sense, so you have left. Ask them to restart or update Fireworks.</source>
      <translation>Der Gastgeber hat Unverständliches gesendet, daher bist du gegangen. Bitte ihn, Fireworks neu zu starten oder zu aktualisieren.</translation>
    </message>
    <message>
      <source>The host sent you away, for a reason that only a newer Fireworks knows. Update yours.</source>
      <translation>Der Gastgeber hat dich weggeschickt, aus einem Grund, den nur ein neueres Fireworks kennt. Aktualisiere deines.</translation>
    </message>
    <message>
      <source>Paste an invite, or type a table code or the host’s address.</source>
      <translation>Füge eine Einladung ein, oder gib einen Tischcode oder die Adresse des Gastgebers ein.</translation>
    </message>
    <message>
      <source>That invite is cut short or changed. Copy the whole of it again.</source>
      <translation>Diese Einladung ist unvollständig oder verändert. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
      <source>That invite is from a newer Fireworks. Update yours.</source>
      <translation>Diese Einladung stammt aus einem neueren Fireworks. Aktualisiere deines.</translation>
    </message>
    <message>
      <source>That is not an invite, a table code such as K7QD-2MXF, or an address such as 192.168.1.20.</source>
      <translation>Das ist keine Einladung, kein Tischcode wie K7QD-2MXF und keine Adresse wie 192.168.1.20.</translation>
    </message>
    <message>
      <source>There can be at most {count} relays.</source>
      <translation>Es sind höchstens {count} Relays möglich.</translation>
    </message>
    <message>
      <source>“{word}” is not a relay’s address, such as tcp://example.org:4001 or wss://example.org.</source>
      <translation>„{word}“ ist keine Relay-Adresse wie tcp://example.org:4001 oder wss://example.org.</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only, so it uses no relay on another.</source>
      <translation>Fireworks ist auf diesen Computer beschränkt und nutzt daher kein Relay auf einem anderen.</translation>
    </message>
    <message>
      <source>Over the internet, free public servers may pass the game along. Least Authority and the Magic Wormhole project run them. They see the players’ internet addresses and when they send something, but never a card, a name or the chat.</source>
      <translation>Übers Internet reichen kostenlose öffentliche Server das Spiel bei Bedarf weiter. Least Authority und das Projekt Magic Wormhole betreiben sie. Sie sehen die Internetadressen der Spielenden und wann diese etwas senden, aber nie eine Karte, einen Namen oder den Chat.</translation>
    </message>
    <message>
      <source>This table may be reached through relays: free public servers that Least Authority and the Magic Wormhole project run. They see your internet address and when you send something, but never a card, a name or the chat. If you join, their terms apply to you, and you won’t be asked again.</source>
      <translation>Dieser Tisch wird eventuell über Relays erreicht: kostenlose öffentliche Server von Least Authority und dem Magic-Wormhole-Projekt. Sie sehen deine Internetadresse und wann du etwas sendest, aber nie eine Karte, einen Namen oder den Chat. Wenn du beitrittst, gelten ihre Bedingungen auch für dich, und du wirst nicht wieder gefragt.</translation>
    </message>
    <message>
      <source>Get it at {address}</source>
      <translation>Du bekommst es unter {address}</translation>
    </message>
    <message>
      <source>Ask me for the download.</source>
      <translation>Frag mich nach dem Download.</translation>
    </message>
    <message>
      <source>Come and play Hanabi, the cooperative card game, with me!</source>
      <translation>Spiel mit mir Hanabi, das kooperative Kartenspiel!</translation>
    </message>
    <message>
      <source>Install Fireworks. It needs no account.</source>
      <translation>Installiere Fireworks. Du brauchst kein Konto.</translation>
    </message>
    <message>
      <source>Open it, and paste this whole message.</source>
      <translation>Öffne es und füge diese ganze Nachricht ein.</translation>
    </message>
    <message>
      <source>Checking the connection…</source>
      <translation>Verbindung wird geprüft…</translation>
    </message>
    <message>
      <source>Works from any network</source>
      <translation>Gilt aus jedem Netzwerk</translation>
    </message>
    <message>
      <source>Friends outside may get in by the invite, but not by a code.</source>
      <translation>Von außen klappt es vielleicht mit der Einladung, aber nicht mit einem Code.</translation>
    </message>
    <message>
      <source>Friends outside can’t reach you now.</source>
      <translation>Von außen bist du gerade nicht erreichbar.</translation>
    </message>
    <message>
      <source>Check that the relay is running, or host again with another.</source>
      <translation>Prüfe, ob das Relay läuft, oder öffne den Tisch mit einem anderen neu.</translation>
    </message>
    <message>
      <source>No relay is in use. Use one, or forward a port and type your public address here.</source>
      <translation>Es wird kein Relay genutzt. Nutze eines, oder leite einen Port weiter und gib hier deine öffentliche Adresse ein.</translation>
    </message>
    <message>
      <source>Copy the invite again, so that it has your public address.</source>
      <translation>Kopiere die Einladung erneut, damit sie deine öffentliche Adresse enthält.</translation>
    </message>
    <message>
      <source>Try another network, name another relay in Preferences, or forward a port and type your public address here.</source>
      <translation>Versuche ein anderes Netzwerk, nenne in den Einstellungen ein anderes Relay, oder leite einen Port weiter und gib hier deine öffentliche Adresse ein.</translation>
    </message>
    <message>
      <source>Relay {name}: testing…</source>
      <translation>Relay {name}: wird geprüft…</translation>
    </message>
    <message>
      <source>Relay {name}: works.</source>
      <translation>Relay {name}: funktioniert.</translation>
    </message>
    <message>
      <source>Relay {name}: does not answer.</source>
      <translation>Relay {name}: antwortet nicht.</translation>
    </message>
    <message>
      <source>Relay {name}: no internet.</source>
      <translation>Relay {name}: kein Internet.</translation>
    </message>
    <message>
      <source>Relay {name}: not allowed.</source>
      <translation>Relay {name}: nicht erlaubt.</translation>
    </message>
    <message>
      <source>the relay {name}</source>
      <translation>das Relay {name}</translation>
    </message>
    <message>
      <source>Asking your router for a port…</source>
      <translation>Frage deinen Router nach einem Port…</translation>
    </message>
    <message>
      <source>Your router has opened {address}.</source>
      <translation>Dein Router hat {address} geöffnet.</translation>
    </message>
    <message>
      <source>No router answered by UPnP.</source>
      <translation>Kein Router hat per UPnP geantwortet.</translation>
    </message>
    <message>
      <source>Your router refused to open a port.</source>
      <translation>Dein Router wollte keinen Port öffnen.</translation>
    </message>
    <message>
      <source>Your provider shares one public address among its customers (carrier NAT).</source>
      <translation>Dein Anbieter teilt eine öffentliche Adresse unter seinen Kunden (Carrier-NAT).</translation>
    </message>
    <message>
      <source>This copy of Fireworks has no UPnP, so it can’t ask your router for a port.</source>
      <translation>Diese Kopie von Fireworks hat kein UPnP und kann deinen Router daher nicht um einen Port bitten.</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only.</source>
      <translation>Fireworks nimmt nur Verbindungen von diesem Computer an.</translation>
    </message>
    <message>
      <source>Hosting needs a small temporary file, which can’t be written: {reason}.</source>
      <translation>Zum Ausrichten wird eine kleine temporäre Datei gebraucht, die sich nicht schreiben lässt: {reason}.</translation>
    </message>
    <message>
      <source>Can’t listen on {place}: {reason}.</source>
      <translation>Kann auf {place} keine Verbindungen annehmen: {reason}.</translation>
    </message>
    <message>
      <source>The last moves were not saved, so the game has gone back to turn {turn}. Some of you may have seen cards that are back in your hands.</source>
      <translation>Die letzten Züge wurden nicht gespeichert, daher steht das Spiel wieder bei Zug {turn}. Manche von euch haben vielleicht Karten gesehen, die jetzt wieder auf ihrer Hand sind.</translation>
    </message>
    <message>
      <source>{name} knocks, and asks to watch.</source>
      <translation>{name} klopft an und möchte zuschauen.</translation>
    </message>
    <message>
      <source>{name} has the invite, and asks for a seat.</source>
      <translation>{name} hat die Einladung und möchte einen Platz.</translation>
    </message>
    <message>
      <source>{name} knocks, and asks for a seat.</source>
      <translation>{name} klopft an und möchte einen Platz.</translation>
    </message>
    <message>
      <source>{name} (watching): {text}</source>
      <translation>{name} (schaut zu): {text}</translation>
    </message>
    <message>
      <source>{name}: {text}</source>
      <translation>{name}: {text}</translation>
    </message>
    <message>
      <source>Your Fireworks: {ours} · the host’s: {theirs}</source>
      <translation>Dein Fireworks: {ours} · Gastgeber: {theirs}</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Erste Schritte</translation>
    </message>
    <message>
      <source>Saving cards</source>
      <translation>Karten retten</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Den Tisch lesen</translation>
    </message>
    <message>
      <source>Thinking ahead</source>
      <translation>Im Voraus denken</translation>
    </message>
    <message>
      <source>Last-round plans</source>
      <translation>Pläne fürs Endspiel</translation>
    </message>
    <message>
      <source>Teammates play a card that a hint picks out alone, if it may fit, and discard their oldest unhinted one.</source>
      <translation>Die anderen spielen eine einzeln gezeigte Karte, wenn sie passen kann, und werfen ihre älteste ohne Hinweis ab.</translation>
    </message>
    <message>
      <source>One puzzle</source>
      <translation>Ein Rätsel</translation>
    </message>
    <message>
      <source>{count} puzzles</source>
      <translation>{count} Rätsel</translation>
    </message>
    <message>
      <source>{solved} of {total} solved</source>
      <translation>{solved} von {total} gelöst</translation>
    </message>
    <message>
      <source>This puzzle comes back tomorrow.</source>
      <translation>Dieses Rätsel kommt morgen wieder.</translation>
    </message>
    <message>
      <source>This puzzle comes back in {count} days.</source>
      <translation>Dieses Rätsel kommt in {count} Tagen wieder.</translation>
    </message>
    <message>
      <source>The next comes back tomorrow.</source>
      <translation>Das nächste kommt morgen wieder.</translation>
    </message>
    <message>
      <source>The next comes back in {count} days.</source>
      <translation>Das nächste kommt in {count} Tagen wieder.</translation>
    </message>
    <message>
      <source>at least {low}, at most {high}</source>
      <translation>mindestens {low}, höchstens {high}</translation>
    </message>
    <message>
      <source>The team scored {score}. With every card in sight, this deal allowed {best}.</source>
      <translation>Punkte des Teams: {score}. Mit offenen Karten erlaubte diese Verteilung {best}.</translation>
    </message>
    <message>
      <source>No team could have done better with this deal.</source>
      <translation>Mit dieser Verteilung hätte kein Team mehr erreicht.</translation>
    </message>
    <message>
      <source>Up to {best} points were possible.</source>
      <translation>Bis zu {best} Punkte waren möglich.</translation>
    </message>
    <message>
      <source>The third bomb exploded: {name} tried {face}.</source>
      <translation>Die dritte Bombe ist explodiert: {name} hat {face} versucht.</translation>
    </message>
    <message>
      <source>Cards not saved</source>
      <translation>Nicht gerettete Karten</translation>
    </message>
    <message>
      <source>Misleading hints</source>
      <translation>Irreführende Hinweise</translation>
    </message>
    <message>
      <source>Hints not given</source>
      <translation>Versäumte Hinweise</translation>
    </message>
    <message>
      <source>Plays left too late</source>
      <translation>Zu spät gespielt</translation>
    </message>
    <message>
      <source>Risky plays</source>
      <translation>Riskant gespielt</translation>
    </message>
    <message>
      <source>Rash discards</source>
      <translation>Voreilige Abwürfe</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Pech</translation>
    </message>
    <message>
      <source>That was the third bomb, which ended the game.</source>
      <translation>Das war die dritte Bombe, und sie beendete die Partie.</translation>
    </message>
    <message>
      <source>You could have saved {holder}’s {face}</source>
      <translation>Du hättest {face} bei {holder} retten können</translation>
    </message>
    <message>
      <source>You didn’t save</source>
      <translation>Du rettest nicht</translation>
    </message>
    <message>
      <source>Your hint misled {holder}</source>
      <translation>Dein Hinweis hat {holder} in die Irre geführt</translation>
    </message>
    <message>
      <source>Your hint misled</source>
      <translation>Dein Hinweis täuscht</translation>
    </message>
    <message>
      <source>You could have got {holder}’s {face} played</source>
      <translation>Du hättest {holder} {face} spielen lassen können</translation>
    </message>
    <message>
      <source>You didn’t hint</source>
      <translation>Du zeigst nicht</translation>
    </message>
    <message>
      <source>You had a card to play</source>
      <translation>Du hattest eine Karte zum Spielen</translation>
    </message>
    <message>
      <source>You put off a play</source>
      <translation>Du zögerst zu lange</translation>
    </message>
    <message>
      <source>You could have avoided a bomb</source>
      <translation>Du hättest eine Bombe vermeiden können</translation>
    </message>
    <message>
      <source>You had a better move than that discard</source>
      <translation>Du hattest einen besseren Zug als diesen Abwurf</translation>
    </message>
    <message>
      <source>{name} could have saved {holder}’s {face}</source>
      <translation>{name} hätte {face} bei {holder} retten können</translation>
    </message>
    <message>
      <source>{name} didn’t save</source>
      <translation>{name} rettet nicht</translation>
    </message>
    <message>
      <source>{name}’s hint misled {holder}</source>
      <translation>Der Hinweis von {name} hat {holder} in die Irre geführt</translation>
    </message>
    <message>
      <source>{name}’s hint misled</source>
      <translation>{name}: Hinweis täuscht</translation>
    </message>
    <message>
      <source>{name} could have got {holder}’s {face} played</source>
      <translation>{name} hätte {holder} {face} spielen lassen können</translation>
    </message>
    <message>
      <source>{name} didn’t hint</source>
      <translation>{name} zeigt nicht</translation>
    </message>
    <message>
      <source>{name} had a card to play</source>
      <translation>{name} hatte eine Karte zum Spielen</translation>
    </message>
    <message>
      <source>{name} put off a play</source>
      <translation>{name} zögert zu lange</translation>
    </message>
    <message>
      <source>{name} could have avoided a bomb</source>
      <translation>{name} hätte eine Bombe vermeiden können</translation>
    </message>
    <message>
      <source>{name} had a better move than that discard</source>
      <translation>{name} hatte einen besseren Zug als diesen Abwurf</translation>
    </message>
    <message>
      <source>{holder} took it for a card to play, and there was a token to put that right.</source>
      <translation>{holder} hielt die Karte für spielbar, und ein Hinweis hätte das richtigstellen können.</translation>
    </message>
    <message>
      <source>It was {holder}’s next discard, and there was a token to keep it with.</source>
      <translation>{holder} hätte die Karte als Nächstes abgeworfen, und ein Hinweisplättchen war frei.</translation>
    </message>
    <message>
      <source>It made {face} look like a card to play, and {holder} believed it.</source>
      <translation>Dadurch sah {face} spielbar aus, und {holder} hat es geglaubt.</translation>
    </message>
    <message>
      <source>It made {face} look useless, and {holder} believed it.</source>
      <translation>Dadurch sah {face} nutzlos aus, und {holder} hat es geglaubt.</translation>
    </message>
    <message>
      <source>{holder} couldn’t know that it fitted, and there was a token to say so in time.</source>
      <translation>{holder} konnte nicht wissen, dass die Karte passt, und ein Hinweis wäre noch rechtzeitig gekommen.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight proved that a card fitted, and putting it off was costly.</source>
      <translation>Die Hinweise und die sichtbaren Karten bewiesen, dass eine Karte passt, und das Warten war teuer.</translation>
    </message>
    <message>
      <source>By what the hints meant, there was a card to play, and putting it off was costly.</source>
      <translation>Nach dem Sinn der Hinweise gab es eine Karte zu spielen, und das Warten war teuer.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight showed that this card couldn’t fit.</source>
      <translation>Die Hinweise und die sichtbaren Karten zeigten, dass diese Karte nicht passen konnte.</translation>
    </message>
    <message>
      <source>By what the hints meant, this card was only a guess, and there was a safe move.</source>
      <translation>Nach dem Sinn der Hinweise war diese Karte nur geraten, und es gab einen sicheren Zug.</translation>
    </message>
    <message>
      <source>A discard draws a card, and the deck was running out too fast for that.</source>
      <translation>Ein Abwurf zieht eine Karte, und dafür ging der Stapel zu schnell zur Neige.</translation>
    </message>
    <message>
      <source>For all that the hints had said, this card might be needed, and there was a safer move.</source>
      <translation>Nach den Hinweisen konnte diese Karte noch gebraucht werden, und es gab einen sichereren Zug.</translation>
    </message>
    <message>
      <source>It was a last copy, but no token was left to save it with.</source>
      <translation>Es war ein letztes Exemplar, aber zum Retten war kein Hinweisplättchen mehr da.</translation>
    </message>
    <message>
      <source>It was a last copy, but nobody had a fair chance to save it.</source>
      <translation>Es war ein letztes Exemplar, aber niemand hatte eine echte Chance, es zu retten.</translation>
    </message>
    <message>
      <source>From that seat it was a fair play, and nobody could see the bomb coming in time.</source>
      <translation>Von diesem Platz aus war der Zug vernünftig, und niemand sah die Bombe rechtzeitig kommen.</translation>
    </message>
    <message>
      <source>Only someone who saw every card, and the order of the deck, could have done better.</source>
      <translation>Nur wer alle Karten und die Reihenfolge des Stapels kannte, hätte es besser machen können.</translation>
    </message>
    <message>
      <source>Tell {name} about {topic}.</source>
      <translation>Zeig {name} {topic}.</translation>
    </message>
    <message>
      <source>Play {face}.</source>
      <translation>Spiel {face}.</translation>
    </message>
    <message>
      <source>Discard {face}.</source>
      <translation>Wirf {face} ab.</translation>
    </message>
    <message>
      <source>Sharp bots score {score} on this deal.</source>
      <translation>Profi-Bots erreichen mit dieser Verteilung {score}.</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed} {before} → {after}</source>
      <translation>Zug {turn}: {deed} {before} → {after}</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>Rainbows</source>
      <translation>Bunt</translation>
    </message>
    <message>
      <source>Limited rainbows</source>
      <translation>Bunt, knapp</translation>
    </message>
    <message>
      <source>Wildcards</source>
      <translation>Joker</translation>
    </message>
    <message>
      <source>Limited wildcards</source>
      <translation>Joker, knapp</translation>
    </message>
    <message>
      <source>Five suits. The place to start.</source>
      <translation>Fünf Farben. Ideal für den Anfang.</translation>
    </message>
    <message>
      <source>A sixth suit, hinted like any other colour.</source>
      <translation>Eine sechste Farbe, Hinweise wie üblich.</translation>
    </message>
    <message>
      <source>A sixth suit with only one of each card.</source>
      <translation>Eine sechste Farbe, jede Karte nur einmal.</translation>
    </message>
    <message>
      <source>A sixth suit that every colour hint touches.</source>
      <translation>Eine sechste Farbe, die jeder Farbhinweis trifft.</translation>
    </message>
    <message>
      <source>Wildcards, with only one of each. The hardest.</source>
      <translation>Joker, jeder nur einmal. Am schwersten.</translation>
    </message>
    <message>
      <source>Fireworks rules</source>
      <translation>Fireworks-Regeln</translation>
    </message>
    <message>
      <source>Tabletop rules</source>
      <translation>Originalregeln</translation>
    </message>
    <message>
      <source>Custom rules</source>
      <translation>Eigene Regeln</translation>
    </message>
    <message>
      <source>Playing a 5 earns a hint token</source>
      <translation>Eine gespielte 5 bringt ein Hinweisplättchen</translation>
    </message>
    <message>
      <source>You may discard even when all 8 hint tokens are unused</source>
      <translation>Abwerfen geht auch, wenn alle 8 Hinweisplättchen da sind</translation>
    </message>
    <message>
      <source>The third bomb makes the score 0</source>
      <translation>Die dritte Bombe bedeutet 0 Punkte</translation>
    </message>
    <message>
      <source>Memory game</source>
      <translation>Gedächtnisspiel</translation>
    </message>
    <message>
      <source>A hint shows for one round only, with no aids and no old log, as with real cards.</source>
      <translation>Ein Hinweis bleibt nur eine Runde sichtbar, ohne Hilfen und alten Verlauf, wie mit echten Karten.</translation>
    </message>
    <message>
      <source>Only deals that can be won</source>
      <translation>Nur lösbare Verteilungen</translation>
    </message>
    <message>
      <source>A perfect score would be possible with every card in sight.</source>
      <translation>Mit offenen Karten wäre die volle Punktzahl möglich.</translation>
    </message>
    <message>
      <source>No conventions</source>
      <translation>Keine Konventionen</translation>
    </message>
    <message>
      <source>Basic conventions</source>
      <translation>Grundkonventionen</translation>
    </message>
    <message>
      <source>All conventions</source>
      <translation>Alle Konventionen</translation>
    </message>
    <message>
      <source>Just play, and the bots learn your ways. Best for a first game.</source>
      <translation>Spiel einfach, die Bots stellen sich auf dich ein. Ideal fürs erste Spiel.</translation>
    </message>
    <message>
      <source>A hint means “play this” or “keep this”, and you discard your oldest unhinted card.</source>
      <translation>Ein Hinweis heißt „spiel das“ oder „behalte das“, und du wirfst deine älteste Karte ohne Hinweis ab.</translation>
    </message>
    <message>
      <source>For keen players: a hint can also ask for a card that it doesn’t touch.</source>
      <translation>Für Geübte: Ein Hinweis kann auch eine Karte verlangen, die er nicht trifft.</translation>
    </message>
    <message>
      <source>For experts: even a discard can be a signal.</source>
      <translation>Für Profis: Sogar ein Abwurf kann ein Signal sein.</translation>
    </message>
    <message>
      <source>No deal that can be won was found for this deck, size of hand and number of players. Change one of them, or turn off “Only deals that can be won”.</source>
      <translation>Für diesen Kartensatz, diese Handgröße und diese Spielerzahl wurde keine lösbare Verteilung gefunden. Ändere eines davon oder schalte „Nur lösbare Verteilungen“ aus.</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>Du bist nicht dran.</translation>
    </message>
    <message>
      <source>That card is not in your hand.</source>
      <translation>Diese Karte ist nicht in deiner Hand.</translation>
    </message>
    <message>
      <source>These rules allow no discard with all {count} hint tokens.</source>
      <translation>Diese Regeln erlauben mit allen {count} Hinweisplättchen keinen Abwurf.</translation>
    </message>
    <message>
      <source>No hint token is left. A discard earns one back.</source>
      <translation>Kein Hinweisplättchen übrig. Ein Abwurf bringt eines zurück.</translation>
    </message>
    <message>
      <source>You can't give yourself a hint.</source>
      <translation>Du kannst dir selbst keinen Hinweis geben.</translation>
    </message>
    <message>
      <source>Nobody sits there.</source>
      <translation>Dort sitzt niemand.</translation>
    </message>
    <message>
      <source>No hint may name that in this mode.</source>
      <translation>Das darf in diesem Modus kein Hinweis nennen.</translation>
    </message>
    <message>
      <source>A hint must touch a card.</source>
      <translation>Ein Hinweis muss eine Karte treffen.</translation>
    </message>
    <message>
      <source>The game is unfinished.</source>
      <translation>Das Spiel ist noch offen.</translation>
    </message>
    <message>
      <source>The third bomb exploded.</source>
      <translation>Die dritte Bombe ist explodiert.</translation>
    </message>
    <message>
      <source>Every stack is complete.</source>
      <translation>Alle Reihen sind fertig.</translation>
    </message>
    <message>
      <source>No card that is left can be played.</source>
      <translation>Keine übrige Karte ist spielbar.</translation>
    </message>
    <message>
      <source>The deck ran out and the last round was played.</source>
      <translation>Der Stapel ist leer, die letzte Runde gespielt.</translation>
    </message>
    <message>
      <source>The team gave up.</source>
      <translation>Das Team hat aufgegeben.</translation>
    </message>
    <message>
      <source>These rules make that a 0; the stacks held {count}.</source>
      <translation>Nach diesen Regeln zählt das 0; in den Reihen lagen {count}.</translation>
    </message>
    <message>
      <source>The whole sky is alight!</source>
      <translation>Der ganze Himmel leuchtet!</translation>
    </message>
    <message>
      <source>So close to perfect!</source>
      <translation>Fast perfekt!</translation>
    </message>
    <message>
      <source>A dazzling show.</source>
      <translation>Ein glanzvolles Feuerwerk.</translation>
    </message>
    <message>
      <source>A fine show.</source>
      <translation>Ein schönes Feuerwerk.</translation>
    </message>
    <message>
      <source>A few sparks, at least.</source>
      <translation>Immerhin ein paar Funken.</translation>
    </message>
    <message>
      <source>{name}’s table</source>
      <translation>Tisch von {name}</translation>
    </message>
    <message>
      <source>Play on from turn {turn}</source>
      <translation>Ab Zug {turn} weiterspielen</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Verteilung erneut spielen</translation>
    </message>
    <message>
      <source>{name} takes {other}’s hand.</source>
      <translation>{name} übernimmt die Hand von {other}.</translation>
    </message>
    <message>
      <source>To change who plays, open a seat’s ⋯ menu.</source>
      <translation>Wer mitspielt, änderst du im Menü ⋯ eines Platzes.</translation>
    </message>
    <message>
      <source>No discard at 8 tokens</source>
      <translation>Kein Abwurf bei 8 Plättchen</translation>
    </message>
    <message>
      <source>Three bombs score 0</source>
      <translation>Drei Bomben: 0 Punkte</translation>
    </message>
    <message>
      <source>The third bomb ends the game, and you keep your points</source>
      <translation>Die dritte Bombe beendet das Spiel, die Punkte bleiben</translation>
    </message>
    <message>
      <source>A move can be taken back if everyone agrees</source>
      <translation>Ein Zug lässt sich zurücknehmen, wenn alle zustimmen</translation>
    </message>
    <message>
      <source>Allow take-backs</source>
      <translation>Zurücknehmen erlauben</translation>
    </message>
    <message>
      <source>A move can be undone if everyone agrees.</source>
      <translation>Ein Zug lässt sich zurücknehmen, wenn alle zustimmen.</translation>
    </message>
    <message>
      <source>Allow “Suggest a move”</source>
      <translation>„Zug vorschlagen“ erlauben</translation>
    </message>
    <message>
      <source>A bot shows what it would do in your place.</source>
      <translation>Ein Bot zeigt, was er an deiner Stelle täte.</translation>
    </message>
    <message>
      <source>Allow “Explain the hint”</source>
      <translation>„Hinweis erklären“ erlauben</translation>
    </message>
    <message>
      <source>The coach says what a hint asks of you.</source>
      <translation>Du erfährst, was ein Hinweis von dir will.</translation>
    </message>
    <message>
      <source>Preview hints</source>
      <translation>Vorschau für Hinweise</translation>
    </message>
    <message>
      <source>Before you give a hint, see how it would be read.</source>
      <translation>Du siehst vorher, wie ein Hinweis ankäme.</translation>
    </message>
    <message>
      <source>Chat during play</source>
      <translation>Chat im Spiel</translation>
    </message>
    <message>
      <source>Talk could give a card away.</source>
      <translation>Gespräche könnten eine Karte verraten.</translation>
    </message>
    <message>
      <source>Allow watchers</source>
      <translation>Zuschauer erlauben</translation>
    </message>
    <message>
      <source>They see every hand.</source>
      <translation>Sie sehen alle Karten.</translation>
    </message>
    <message>
      <source>Cat</source>
      <translation>Katze</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Eule</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>Fuchs</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Hase</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Bär</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Mouse</source>
      <translation>Maus</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pinguin</translation>
    </message>
    <message>
      <source>Dog</source>
      <translation>Hund</translation>
    </message>
    <message>
      <source>Sheep</source>
      <translation>Schaf</translation>
    </message>
    <message>
      <source>Koala</source>
      <translation>Koala</translation>
    </message>
    <message>
      <source>Raccoon</source>
      <translation>Waschbär</translation>
    </message>
    <message>
      <source>A bot</source>
      <translation>Ein Bot</translation>
    </message>
    <message>
      <source>Playing a 5 earns no hint token</source>
      <translation>Eine gespielte 5 bringt kein Hinweisplättchen</translation>
    </message>
    <message>
      <source>Sets no best score</source>
      <translation>Setzt keinen Bestwert</translation>
    </message>
    <message>
      <source>A chosen deal</source>
      <translation>Gewählte Verteilung</translation>
    </message>
    <message>
      <source>The host chose the deal, and may know it</source>
      <translation>Der Gastgeber hat die Verteilung gewählt und kennt sie vielleicht</translation>
    </message>
    <message>
      <source>No take-backs</source>
      <translation>Kein Zurücknehmen</translation>
    </message>
    <message>
      <source>No chat during play</source>
      <translation>Kein Chat im Spiel</translation>
    </message>
    <message>
      <source>Watchers allowed</source>
      <translation>Zuschauer erlaubt</translation>
    </message>
    <message>
      <source>No suggestions</source>
      <translation>Keine Vorschläge</translation>
    </message>
    <message>
      <source>Suggestions allowed</source>
      <translation>Vorschläge erlaubt</translation>
    </message>
    <message>
      <source>Hints are not explained</source>
      <translation>Hinweise werden nicht erklärt</translation>
    </message>
    <message>
      <source>Hints are not previewed</source>
      <translation>Keine Hinweisvorschau</translation>
    </message>
    <message>
      <source>Clocks: {bank} and {seconds} s a turn</source>
      <translation>Uhren: {bank} und {seconds} s pro Zug</translation>
    </message>
    <message>
      <source>two</source>
      <translation>zwei</translation>
    </message>
    <message>
      <source>three</source>
      <translation>drei</translation>
    </message>
    <message>
      <source>four</source>
      <translation>vier</translation>
    </message>
    <message>
      <source>five</source>
      <translation>fünf</translation>
    </message>
    <message>
      <source>six</source>
      <translation>sechs</translation>
    </message>
    <message>
      <source>{to}, those {count} were {suit}</source>
      <translation>{to}, die {count} waren {suit}</translation>
    </message>
    <message>
      <source>{to}, these {count} are {suit}</source>
      <translation>{to}, diese {count} sind {suit}</translation>
    </message>
    <message>
      <source>{to}, that one was {suit}</source>
      <translation>{to}, die war {suit}</translation>
    </message>
    <message>
      <source>{to}, this one is {suit}</source>
      <translation>{to}, die hier ist {suit}</translation>
    </message>
    <message>
      <source>{to}, those {count} were {rank}s</source>
      <translation>{to}, die {count} waren {rank}er</translation>
    </message>
    <message>
      <source>{to}, these {count} are {rank}s</source>
      <translation>{to}, diese {count} sind {rank}er</translation>
    </message>
    <message>
      <source>{to}, that one was a {rank}</source>
      <translation>{to}, das war eine {rank}</translation>
    </message>
    <message>
      <source>{to}, this one is a {rank}</source>
      <translation>{to}, das ist eine {rank}</translation>
    </message>
    <message>
      <source>Suggested: discard card {place} from the left.</source>
      <translation>Vorschlag: Wirf Karte {place} von links ab.</translation>
    </message>
    <message>
      <source>Suggested: play card {place} from the left.</source>
      <translation>Vorschlag: Spiel Karte {place} von links.</translation>
    </message>
    <message>
      <source>Suggested: tell {name} about {topic}.</source>
      <translation>Vorschlag: Zeig {name} {topic}.</translation>
    </message>
    <message>
      <source>That earns a hint token.</source>
      <translation>Das bringt ein Hinweisplättchen.</translation>
    </message>
    <message>
      <source>By the hints and the cards in sight it must be {faces}, so it fits.</source>
      <translation>Nach den Hinweisen und den sichtbaren Karten muss sie {faces} sein, also passt sie.</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should be {faces}.</source>
      <translation>Die Hinweise weisen sie als Karte zum Spielen aus, also sollte sie {faces} sein.</translation>
    </message>
    <message>
      <source>{name}’s {face}</source>
      <translation>{face} bei {name}</translation>
    </message>
    <message>
      <source>Saving {cards} can wait, since {names} can play first.</source>
      <translation>{cards} zu retten hat Zeit, denn für {names} gibt es vorher etwas zu spielen.</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, a last copy that is next to be discarded.</source>
      <translation>Weiter in Gefahr: {cards}, ein letztes Exemplar und der nächste Abwurf.</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, last copies that are next to be discarded.</source>
      <translation>Weiter in Gefahr: {cards}, letzte Exemplare und die nächsten Abwürfe.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} asks for no play.</source>
      <translation>Der Hinweis auf {topic} von {name} verlangt kein Ausspielen.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may only mean “keep it”.</source>
      <translation>Der Hinweis auf {topic} von {name} heißt vielleicht nur „behalten“.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} is for a card that may not fit yet.</source>
      <translation>Der Hinweis auf {topic} von {name} meint eine Karte, die vielleicht noch nicht passt.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may not mean what it seems to.</source>
      <translation>Der Hinweis von {name} zu {topic} bedeutet vielleicht nicht, was er scheint.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} can wait: this comes first.</source>
      <translation>Der Hinweis auf {topic} von {name} kann warten: Dies geht vor.</translation>
    </message>
    <message>
      <source>to draw</source>
      <translation>im Stapel</translation>
    </message>
    <message>
      <source>useless</source>
      <translation>nutzlos</translation>
    </message>
    <message>
      <source>fits</source>
      <translation>passt</translation>
    </message>
    <message>
      <source>fits: {chance}</source>
      <translation>passt: {chance}</translation>
    </message>
    <message>
      <source>not</source>
      <translation>nicht</translation>
    </message>
    <message>
      <source>keep</source>
      <translation>halten</translation>
    </message>
    <message>
      <source>play</source>
      <translation>spielen</translation>
    </message>
    <message>
      <source>wait</source>
      <translation>warten</translation>
    </message>
    <message>
      <source>or</source>
      <translation>oder</translation>
    </message>
    <message>
      <source>You can try to carry on. The details are in {file}</source>
      <translation>Du kannst versuchen weiterzumachen. Details stehen in {file}</translation>
    </message>
    <message>
      <source>The log can’t be written, so here is the error: {error}</source>
      <translation>Das Protokoll lässt sich nicht schreiben, daher hier der Fehler: {error}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
      <source>Can’t export this game</source>
      <translation>Export nicht möglich</translation>
    </message>
    <message>
      <source>Export this game</source>
      <translation>Spiel exportieren</translation>
    </message>
    <message>
      <source>Save the picture</source>
      <translation>Bild speichern</translation>
    </message>
    <message>
      <source>Can’t save the picture</source>
      <translation>Das Bild lässt sich nicht speichern</translation>
    </message>
    <message>
      <source>The link holds the cards and the moves, but no names or notes. It opens in Fireworks too.</source>
      <translation>Der Link enthält die Karten und die Züge, aber keine Namen oder Notizen. Er öffnet sich auch in Fireworks.</translation>
    </message>
    <message>
      <source>It gives the day’s deal away, so send it only to those who have played.</source>
      <translation>Er verrät die Verteilung des Tages, also schick ihn nur an Leute, die schon gespielt haben.</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Game files</source>
      <translation>Spieldateien</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Pass and play</source>
      <translation>Reihum spielen</translation>
    </message>
    <message>
      <source>With bots</source>
      <translation>Mit Bots</translation>
    </message>
    <message>
      <source>With friends</source>
      <translation>Mit Freunden</translation>
    </message>
    <message>
      <source>Join a game…</source>
      <translation>Spiel beitreten…</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Startseite</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Archiv</translation>
    </message>
    <message>
      <source>Open a game file…</source>
      <translation>Spieldatei öffnen…</translation>
    </message>
    <message>
      <source>Paste a game or an invite</source>
      <translation>Spiel oder Einladung einfügen</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Vollbild</translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation>Einstellungen…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Anleitung</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Spielen lernen</translation>
    </message>
    <message>
      <source>Lessons…</source>
      <translation>Lektionen…</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Tastenkürzel</translation>
    </message>
    <message>
      <source>Check this computer</source>
      <translation>Diesen Computer prüfen</translation>
    </message>
    <message>
      <source>About Fireworks</source>
      <translation>Über Fireworks</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Im Dock ablegen</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Zoomen</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Fenster schließen</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>&amp;Tisch</translation>
    </message>
    <message>
      <source>&amp;Window</source>
      <translation>&amp;Fenster</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>Open a game file</source>
      <translation>Spieldatei öffnen</translation>
    </message>
    <message>
      <source>that text</source>
      <translation>diesen Text</translation>
    </message>
    <message>
      <source>Can’t open {source}</source>
      <translation>Kann {source} nicht öffnen</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>Sag etwas</translation>
    </message>
    <message>
      <source>Off during play</source>
      <translation>Im Spiel aus</translation>
    </message>
    <message>
      <source>The players read this only after the game.</source>
      <translation>Die Spieler lesen das erst nach dem Spiel.</translation>
    </message>
    <message>
      <source>Not sent: there is no connection.</source>
      <translation>Nicht gesendet: keine Verbindung.</translation>
    </message>
    <message>
      <source>Not sent: chat is off during play.</source>
      <translation>Nicht gesendet: Der Chat ist im Spiel aus.</translation>
    </message>
    <message>
      <source>Not sent: the table is moving to another computer.</source>
      <translation>Nicht gesendet: Der Tisch zieht auf einen anderen Computer um.</translation>
    </message>
    <message>
      <source>Has a link. Press {enter} to see it.</source>
      <translation>Enthält einen Link. Drücke {enter}, um ihn anzusehen.</translation>
    </message>
    <message>
      <source>Has {count} links. Press {enter} to see them.</source>
      <translation>Enthält {count} Links. Drücke {enter}, um sie anzusehen.</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Read out the clocks</source>
      <translation>Die Uhren vorlesen</translation>
    </message>
    <message>
      <source>Your time: {time}.</source>
      <translation>Deine Zeit: {time}.</translation>
    </message>
    <message>
      <source>Invite, code or address</source>
      <translation>Einladung, Code oder Adresse</translation>
    </message>
    <message>
      <source>Friend’s code or link</source>
      <translation>Code oder Link von Freunden</translation>
    </message>
    <message>
      <source>A second player at this computer (optional)</source>
      <translation>Zweite Person an diesem Computer (optional)</translation>
    </message>
    <message>
      <source>Only watch</source>
      <translation>Nur zuschauen</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Beitreten</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Stop waiting</source>
      <translation>Nicht mehr warten</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tische</translation>
    </message>
    <message>
      <source>Join a game</source>
      <translation>Spiel beitreten</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Weitere Optionen</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>Vergessen</translation>
    </message>
    <message>
      <source>Waiting for the host to let you in…</source>
      <translation>Warte, bis der Gastgeber dich einlässt…</translation>
    </message>
    <message>
      <source>Waiting. You will be seated as soon as the table can be reached…</source>
      <translation>Du wartest und bekommst deinen Platz, sobald der Tisch erreichbar ist…</translation>
    </message>
    <message>
      <source>You need not wait.</source>
      <translation>Du musst nicht warten.</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbinde…</translation>
    </message>
    <message>
      <source>Trying {ways}…</source>
      <translation>Versuche {ways}…</translation>
    </message>
    <message>
      <source>You lead the replay</source>
      <translation>Du führst vor</translation>
    </message>
    <message>
      <source>Pick a card to point at it.</source>
      <translation>Wähle eine Karte, um auf sie zu zeigen.</translation>
    </message>
    <message>
      <source>Following {name}</source>
      <translation>Du folgst {name}</translation>
    </message>
    <message>
      <source>Only you see these moves.</source>
      <translation>Nur du siehst diese Züge.</translation>
    </message>
    <message>
      <source>{name} leads a replay.</source>
      <translation>{name} führt durch die Wiedergabe.</translation>
    </message>
    <message>
      <source>{name} points at the lit card</source>
      <translation>{name} zeigt auf die helle Karte</translation>
    </message>
    <message>
      <source>Watching {name} try a line</source>
      <translation>{name} zeigt eine Variante</translation>
    </message>
    <message>
      <source>Look on my own</source>
      <translation>Selbst umsehen</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>Folgen</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>Vorführen</translation>
    </message>
    <message>
      <source>Lead the replay</source>
      <translation>Für alle vorführen</translation>
    </message>
    <message>
      <source>Stop leading</source>
      <translation>Nicht mehr führen</translation>
    </message>
    <message>
      <source>{name} points at: {card}</source>
      <translation>{name} zeigt auf: {card}</translation>
    </message>
    <message>
      <source>Leave this game?</source>
      <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Save and leave</source>
      <translation>Speichern und gehen</translation>
    </message>
    <message>
      <source>Close this table?</source>
      <translation>Diesen Tisch schließen?</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>Tisch schließen</translation>
    </message>
    <message>
      <source>It is saved: you can continue it from the home screen.</source>
      <translation>Es ist gespeichert: Du kannst es auf der Startseite fortsetzen.</translation>
    </message>
    <message>
      <source>You are the host, so play stops for everyone until you continue it from the home screen.</source>
      <translation>Du bist Gastgeber, also ruht das Spiel für alle, bis du es auf der Startseite fortsetzt.</translation>
    </message>
    <message>
      <source>The others will see that you are away. You can come back from the home screen.</source>
      <translation>Die anderen sehen, dass du abwesend bist. Über die Startseite kommst du zurück.</translation>
    </message>
    <message>
      <source>Let a bot play for me</source>
      <translation>Ein Bot spielt für mich</translation>
    </message>
    <message>
      <source>The others play on.</source>
      <translation>Die anderen spielen weiter.</translation>
    </message>
    <message>
      <source>A bot plays for them, and the rest of you play on.</source>
      <translation>Ein Bot springt ein, und ihr anderen spielt weiter.</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <translation>Wer geht?</translation>
    </message>
    <message>
      <source>Only one of us is leaving…</source>
      <translation>Nur eine Person geht…</translation>
    </message>
    <message>
      <source>That computer will hold the deck.</source>
      <translation>Dieser Computer verwahrt dann die Karten.</translation>
    </message>
    <message>
      <source>Who will be the host?</source>
      <translation>Wer wird Gastgeber?</translation>
    </message>
    <message>
      <source>Hand the table over…</source>
      <translation>Tisch übergeben…</translation>
    </message>
    <message>
      <source>The others go on without you.</source>
      <translation>Die anderen machen ohne dich weiter.</translation>
    </message>
    <message>
      <source>Go to the table</source>
      <translation>Zum Tisch</translation>
    </message>
    <message>
      <source>It is your turn at your friends’ table.</source>
      <translation>Am Tisch deiner Freunde bist du dran.</translation>
    </message>
    <message>
      <source>Your friends have dealt the cards, and you have a hand.</source>
      <translation>Deine Freunde haben gegeben, und du hast Karten.</translation>
    </message>
    <message>
      <source>The game has begun</source>
      <translation>Das Spiel hat begonnen</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Noch nicht</translation>
    </message>
    <message>
      <source>Open this link in your browser?</source>
      <translation>Diesen Link in deinem Browser öffnen?</translation>
    </message>
    <message>
      <source>Link {number} of {count}</source>
      <translation>Link {number} von {count}</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Link</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Website</translation>
    </message>
    <message>
      <source>Whole address</source>
      <translation>Vollständige Adresse</translation>
    </message>
    <message>
      <source>Open the link</source>
      <translation>Link öffnen</translation>
    </message>
    <message>
      <source>The site’s name has letters that may imitate another site’s, so it is spelled out in code.</source>
      <translation>Der Name der Website enthält Zeichen, die eine andere nachahmen könnten. Deshalb steht er hier codiert.</translation>
    </message>
    <message>
      <source>The part before “@” is not the site, and has been left out.</source>
      <translation>Der Teil vor „@“ ist nicht die Website und wurde weggelassen.</translation>
    </message>
    <message>
      <source>It leads to {host}. The whole address is {address}</source>
      <translation>Er führt zu {host}. Die vollständige Adresse ist {address}</translation>
    </message>
    <message>
      <source>No browser could be started. You can copy the address from here.</source>
      <translation>Es ließ sich kein Browser starten. Du kannst die Adresse hier kopieren.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Deal the cards</source>
      <translation>Karten geben</translation>
    </message>
    <message>
      <source>I’m ready</source>
      <translation>Ich bin bereit</translation>
    </message>
    <message>
      <source>Sit in</source>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Learn while you wait</source>
      <translation>Lernen, bis es losgeht</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Back to the replay</source>
      <translation>Zur Wiedergabe</translation>
    </message>
    <message>
      <source>Last game</source>
      <translation>Letztes Spiel</translation>
    </message>
    <message>
      <source>Another deal</source>
      <translation>Andere Verteilung</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Ändern…</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>Regeln…</translation>
    </message>
    <message>
      <source>Clocks and options…</source>
      <translation>Uhren und Optionen…</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Neues Spiel</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Every seat is taken.</source>
      <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
      <source>The cards are dealt when {count} players are here.</source>
      <translation>Gegeben wird, sobald {count} Spieler da sind.</translation>
    </message>
    <message>
      <source>Paste the invite into a message to your friends. They take their seats here.</source>
      <translation>Schick die Einladung deinen Freunden. Sie nehmen dann hier Platz.</translation>
    </message>
    <message>
      <source>This deal needs {count} players.</source>
      <translation>Diese Verteilung braucht {count} Spieler.</translation>
    </message>
    <message>
      <source>Waiting for the host to deal.</source>
      <translation>Warte, bis der Gastgeber gibt.</translation>
    </message>
    <message>
      <source>Deal now?</source>
      <translation>Jetzt geben?</translation>
    </message>
    <message>
      <source>They open it with Continue on their home screen. Meanwhile, guests who come here are sent there.</source>
      <translation>Dort wird er mit „Fortsetzen“ auf dem Startbildschirm geöffnet. Gäste, die inzwischen hierher kommen, werden dorthin geschickt.</translation>
    </message>
    <message>
      <source>Hand the table over</source>
      <translation>Tisch übergeben</translation>
    </message>
    <message>
      <source>Back to the lobby</source>
      <translation>Zur Lobby</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>Anstupsen</translation>
    </message>
    <message>
      <source>Nudge the player whose turn it is</source>
      <translation>Anstupsen, wer am Zug ist</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>The game ends once everyone who is here agrees.</source>
      <translation>Das Spiel endet, sobald alle Anwesenden zustimmen.</translation>
    </message>
    <message>
      <source>The table can’t be reached, so only you leave the game.</source>
      <translation>Der Tisch ist nicht erreichbar, daher verlässt nur du das Spiel.</translation>
    </message>
    <message>
      <source>You can play it with bots instead, but then you leave this table.</source>
      <translation>Du kannst es stattdessen mit Bots spielen, verlässt dann aber diesen Tisch.</translation>
    </message>
    <message>
      <source>Leave and play with bots</source>
      <translation>Gehen und mit Bots spielen</translation>
    </message>
    <message>
      <source>Stay at the table</source>
      <translation>Am Tisch bleiben</translation>
    </message>
    <message>
      <source>It is a new game for the whole table, and won’t count towards your best scores.</source>
      <translation>Es ist ein neues Spiel für den ganzen Tisch und zählt nicht für eure Bestwerte.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>The table has moved on from this game.</source>
      <translation>Der Tisch hat dieses Spiel schon hinter sich.</translation>
    </message>
    <message>
      <source>Only the host can restart this game for everyone.</source>
      <translation>Nur der Gastgeber kann dieses Spiel für alle neu starten.</translation>
    </message>
    <message>
      <source>For the whole table it needs {count} players who are here.</source>
      <translation>Für den ganzen Tisch müssen {count} Spieler da sein.</translation>
    </message>
    <message>
      <source>✓ You are ready</source>
      <translation>✓ Du bist bereit</translation>
    </message>
    <message>
      <source>Ready for another</source>
      <translation>Bereit für mehr</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Zuschauer: {names}</translation>
    </message>
    <message>
      <source>Waiting: {names}</source>
      <translation>Es warten: {names}</translation>
    </message>
    <message>
      <source>The host has restarted the game from an earlier turn.</source>
      <translation>Der Gastgeber hat das Spiel ab einem früheren Zug neu gestartet.</translation>
    </message>
    <message>
      <source>A new game has been dealt.</source>
      <translation>Ein neues Spiel wurde ausgeteilt.</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>Du bist dran.</translation>
    </message>
    <message>
      <source>The table has gone back to the lobby.</source>
      <translation>Der Tisch ist zurück in der Lobby.</translation>
    </message>
    <message>
      <source>Go to the lobby</source>
      <translation>Zur Lobby</translation>
    </message>
    <message>
      <source>Your turn – Fireworks</source>
      <translation>Du bist dran – Fireworks</translation>
    </message>
    <message>
      <source>{name} nudges {other}.</source>
      <translation>{name} stupst {other} an.</translation>
    </message>
    <message>
      <source>You have nudged {other}.</source>
      <translation>Du hast {other} angestupst.</translation>
    </message>
    <message>
      <source>{name} nudges you: it is your turn.</source>
      <translation>{name} stupst dich an: Du bist dran.</translation>
    </message>
    <message>
      <source>Your move was not taken back.</source>
      <translation>Dein Zug wurde nicht zurückgenommen.</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Später</translation>
    </message>
    <message>
      <source>You have taken over {name}’s hand.</source>
      <translation>Du hast die Hand von {name} übernommen.</translation>
    </message>
    <message>
      <source>{name} asks for a seat.</source>
      <translation>{name} bittet um einen Platz.</translation>
    </message>
    <message>
      <source>{name} has arrived, and waits for a seat.</source>
      <translation>{name} ist da und wartet auf einen Platz.</translation>
    </message>
    <message>
      <source>Give {name}’s seat</source>
      <translation>Platz von {name} geben</translation>
    </message>
    <message>
      <source>Trying again…</source>
      <translation>Neuer Versuch…</translation>
    </message>
    <message>
      <source>Ask to come back</source>
      <translation>Um Rückkehr bitten</translation>
    </message>
    <message>
      <source>The table has moved to another computer. Joining it there…</source>
      <translation>Der Tisch ist auf einen anderen Computer umgezogen. Verbinde dorthin…</translation>
    </message>
    <message>
      <source>The connection to the host is lost. Trying again…</source>
      <translation>Die Verbindung zum Gastgeber ist weg. Neuer Versuch…</translation>
    </message>
    <message>
      <source>Let in</source>
      <translation>Einlassen</translation>
    </message>
    <message>
      <source>Turn away</source>
      <translation>Abweisen</translation>
    </message>
    <message>
      <source>{name} is away. Wait, or hand the seat to a bot.</source>
      <translation>{name} ist abwesend. Warte oder gib den Platz einem Bot.</translation>
    </message>
    <message>
      <source>Can’t host a game</source>
      <translation>Ausrichten nicht möglich</translation>
    </message>
    <message>
      <source>Can’t open that game</source>
      <translation>Kann das Spiel nicht öffnen</translation>
    </message>
    <message>
      <source>Take the seat back</source>
      <translation>Den Platz wieder übernehmen</translation>
    </message>
    <message>
      <source>Let a bot play for them</source>
      <translation>Ein Bot übernimmt</translation>
    </message>
    <message>
      <source>Play this hand myself</source>
      <translation>Diese Hand selbst spielen</translation>
    </message>
    <message>
      <source>Put a person here</source>
      <translation>Einen Menschen hierher setzen</translation>
    </message>
    <message>
      <source>Put a bot here</source>
      <translation>Einen Bot hierher setzen</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>Nach links</translation>
    </message>
    <message>
      <source>Free this seat for a friend</source>
      <translation>Platz für jemand anderen freimachen</translation>
    </message>
    <message>
      <source>Sit out</source>
      <translation>Aussetzen</translation>
    </message>
    <message>
      <source>Add someone at this computer</source>
      <translation>Jemanden an diesem Computer hinzufügen</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Are you sure?</source>
      <translation>Bist du sicher?</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>Trotzdem</translation>
    </message>
    <message>
      <source>Ask for {name}’s seat</source>
      <translation>Um den Platz von {name} bitten</translation>
    </message>
    <message>
      <source>They can ask to come back, and you decide then.</source>
      <translation>Die Person kann um Rückkehr bitten; dann entscheidest du.</translation>
    </message>
    <message>
      <source>The game waits until someone takes the seat.</source>
      <translation>Das Spiel wartet, bis jemand den Platz übernimmt.</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>{name} entfernen?</translation>
    </message>
    <message>
      <source>Invite friends</source>
      <translation>Freunde einladen</translation>
    </message>
    <message>
      <source>Rules and options…</source>
      <translation>Regeln und Optionen…</translation>
    </message>
    <message>
      <source>Invite…</source>
      <translation>Einladen…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>The table is the new host’s now. Waiting for their Fireworks to say that it has opened…</source>
      <translation>Der Tisch gehört jetzt dem neuen Gastgeber. Warte, bis dessen Fireworks meldet, dass er offen ist…</translation>
    </message>
    <message>
      <source>You have asked to give up. The others must agree.</source>
      <translation>Du willst aufgeben. Die anderen müssen zustimmen.</translation>
    </message>
    <message>
      <source>{names} wants to give up.</source>
      <translation>{names} möchte aufgeben.</translation>
    </message>
    <message>
      <source>{names} want to give up.</source>
      <translation>{names} möchten aufgeben.</translation>
    </message>
    <message>
      <source>Give up too</source>
      <translation>Auch aufgeben</translation>
    </message>
    <message>
      <source>{name} asks to take a move back.</source>
      <translation>{name} möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
      <source>Agree</source>
      <translation>Zustimmen</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <source>A take-back waits for {names} to agree.</source>
      <translation>Das Zurücknehmen wartet auf die Zustimmung von {names}.</translation>
    </message>
    <message>
      <source>The host is leaving, and asks you to host this table. The game will then run on your computer.</source>
      <translation>Der Gastgeber geht und bittet dich, den Tisch zu übernehmen. Das Spiel läuft dann auf deinem Computer.</translation>
    </message>
    <message>
      <source>Host it</source>
      <translation>Übernehmen</translation>
    </message>
    <message>
      <source>The table is moving to {name}’s computer…</source>
      <translation>Der Tisch zieht auf den Computer von {name} um…</translation>
    </message>
    <message>
      <source>{name} has been asked to host this table.</source>
      <translation>{name} wurde gebeten, den Tisch zu übernehmen.</translation>
    </message>
    <message>
      <source>No clocks</source>
      <translation>Keine Uhren</translation>
    </message>
    <message>
      <source>Quick</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>Üblich</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langsam</translation>
    </message>
    <message>
      <source>Minutes at the start</source>
      <translation>Minuten zu Beginn</translation>
    </message>
    <message>
      <source>min</source>
      <translation>Min.</translation>
    </message>
    <message>
      <source>Seconds at the start</source>
      <translation>Sekunden zu Beginn</translation>
    </message>
    <message>
      <source>s</source>
      <translation>s</translation>
    </message>
    <message>
      <source>Seconds added each turn</source>
      <translation>Sekunden, die jeder Zug hinzufügt</translation>
    </message>
    <message>
      <source>Otherwise the clock only shows the overtime.</source>
      <translation>Sonst zeigt die Uhr nur die Überziehung an.</translation>
    </message>
    <message>
      <source>When time runs out, a bot moves</source>
      <translation>Zeit um: ein Bot zieht</translation>
    </message>
    <message>
      <source>Each player starts with</source>
      <translation>Alle beginnen mit</translation>
    </message>
    <message>
      <source>Each turn adds</source>
      <translation>Jeder Zug bringt</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Verbindung</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Einladung</translation>
    </message>
    <message>
      <source>New invite</source>
      <translation>Neue Einladung</translation>
    </message>
    <message>
      <source>There is a new invite.</source>
      <translation>Es gibt eine neue Einladung.</translation>
    </message>
    <message>
      <source>Your invite stays the same from week to week. After a new one, the old invite and code let nobody in. Those who are here keep their places.</source>
      <translation>Deine Einladung bleibt Woche für Woche dieselbe. Nach einer neuen lassen die alte Einladung und der alte Code niemanden mehr ein. Wer schon hier ist, behält seinen Platz.</translation>
    </message>
    <message>
      <source>Make a new invite?</source>
      <translation>Neue Einladung erstellen?</translation>
    </message>
    <message>
      <source>The new invite could not be saved, so the old one will work again at your next table.</source>
      <translation>Die neue Einladung konnte nicht gespeichert werden, daher gilt an deinem nächsten Tisch wieder die alte.</translation>
    </message>
    <message>
      <source>Let friends outside my network join</source>
      <translation>Freunde von außerhalb zulassen</translation>
    </message>
    <message>
      <source>Use the public relays…</source>
      <translation>Öffentliche Relays nutzen…</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>Öffentliche Adresse</translation>
    </message>
    <message>
      <source>Public address, or address:port</source>
      <translation>Öffentliche Adresse oder Adresse:Port</translation>
    </message>
    <message>
      <source>That is not an address.</source>
      <translation>Das ist keine Adresse.</translation>
    </message>
    <message>
      <source>Copy the result</source>
      <translation>Ergebnis kopieren</translation>
    </message>
    <message>
      <source>Sharp in every seat, with all conventions.</source>
      <translation>Profi auf jedem Platz, mit allen Konventionen.</translation>
    </message>
    <message>
      <source>Your first try</source>
      <translation>Dein erster Versuch</translation>
    </message>
    <message>
      <source>The bots’ score</source>
      <translation>Punkte der Bots</translation>
    </message>
    <message>
      <source>How many suits?</source>
      <translation>Wie viele Farben?</translation>
    </message>
    <message>
      <source>Or many at once:</source>
      <translation>Oder viele auf einmal:</translation>
    </message>
    <message>
      <source>Swap in up to two special suits</source>
      <translation>Bis zu zwei besondere Farben</translation>
    </message>
    <message>
      <source>One of each card: {usual} becomes {scarce}</source>
      <translation>Jede Karte nur einmal: {usual} wird {scarce}</translation>
    </message>
    <message>
      <source>Best {score}</source>
      <translation>Rekord {score}</translation>
    </message>
    <message>
      <source>More decks…</source>
      <translation>Weitere Kartensätze…</translation>
    </message>
    <message>
      <source>Copy the invite</source>
      <translation>Einladung kopieren</translation>
    </message>
    <message>
      <source>Table code</source>
      <translation>Tischcode</translation>
    </message>
    <message>
      <source>What can I do?</source>
      <translation>Was kann ich tun?</translation>
    </message>
    <message>
      <source>Connection…</source>
      <translation>Verbindung…</translation>
    </message>
    <message>
      <source>Next challenges</source>
      <translation>Nächste Herausforderungen</translation>
    </message>
    <message>
      <source>Build a deck</source>
      <translation>Selbst zusammenstellen</translation>
    </message>
    <message>
      <source>Use this deck</source>
      <translation>Damit spielen</translation>
    </message>
    <message>
      <source>Up next</source>
      <translation>Als Nächstes</translation>
    </message>
    <message>
      <source>★ Mastered · {score}</source>
      <translation>★ Gemeistert · {score}</translation>
    </message>
    <message>
      <source>Rules and options</source>
      <translation>Regeln und Optionen</translation>
    </message>
    <message>
      <source>The usual here: bombs cost no points, and a 5 earns no hint token.</source>
      <translation>Hier üblich: Bomben kosten keine Punkte, und eine 5 bringt kein Plättchen.</translation>
    </message>
    <message>
      <source>As in the box: three bombs score 0, and a 5 earns a hint token.</source>
      <translation>Wie in der Schachtel: Drei Bomben sind 0 Punkte, und eine 5 bringt ein Plättchen.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Startwert</translation>
    </message>
    <message>
      <source>Optional: a word or a deal code</source>
      <translation>Optional: Wort oder Code</translation>
    </message>
    <message>
      <source>Seed or deal code</source>
      <translation>Startwert oder Code</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>Verteilung</translation>
    </message>
    <message>
      <source>Clocks</source>
      <translation>Uhren</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>Der Tisch</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean. Each has a lesson.</source>
      <translation>Konventionen sind Absprachen darüber, was Hinweise bedeuten. Zu jeder gibt es eine Lektion.</translation>
    </message>
    <message>
      <source>A chosen deal sets no best, since its cards may be known.</source>
      <translation>Eine gewählte Verteilung setzt keinen Bestwert, denn ihre Karten könnten bekannt sein.</translation>
    </message>
    <message>
      <source>Leave it empty for a random deal. The same seed always gives the same cards.</source>
      <translation>Leer lassen für zufällige Karten. Derselbe Startwert ergibt immer dieselben.</translation>
    </message>
    <message>
      <source>Choose a face</source>
      <translation>Gesicht wählen</translation>
    </message>
    <message>
      <source>The stacks so far: {score}</source>
      <translation>Die Reihen bisher: {score}</translation>
    </message>
    <message>
      <source>The stacks after the moves that you tried: {score}</source>
      <translation>Die Reihen nach deinen Probezügen: {score}</translation>
    </message>
    <message>
      <source>The same cards. Last time: {score}</source>
      <translation>Dieselben Karten. Letztes Mal: {score}</translation>
    </message>
    <message>
      <source>{name} moves next.</source>
      <translation>{name} ist am Zug.</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <translation>{name} beginnt.</translation>
    </message>
    <message>
      <source>This is practice, and won’t count towards your best scores.</source>
      <translation>Das ist Übung und zählt nicht für deine Bestwerte.</translation>
    </message>
    <message>
      <source>The rules of this game</source>
      <translation>Die Regeln dieses Spiels</translation>
    </message>
    <message>
      <source>Together, build each stack from 1 to 5. In a turn you give a hint, play a card or discard one.</source>
      <translation>Baut gemeinsam jede Reihe von 1 bis 5. In einem Zug gibst du einen Hinweis, spielst eine Karte oder wirfst eine ab.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <source>{name}’s face: {face}</source>
      <translation>Gesicht von {name}: {face}</translation>
    </message>
    <message>
      <source>{name}’s level</source>
      <translation>Stufe von {name}</translation>
    </message>
    <message>
      <source>More for {name}</source>
      <translation>Mehr zu {name}</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>Name von {name}</translation>
    </message>
    <message>
      <source>Someone here</source>
      <translation>Jemand hier</translation>
    </message>
    <message>
      <source>A friend</source>
      <translation>Ein Freund</translation>
    </message>
    <message>
      <source>You take turns at this screen, with the hands covered in between.</source>
      <translation>Ihr wechselt euch an diesem Bildschirm ab, und dazwischen sind die Hände verdeckt.</translation>
    </message>
    <message>
      <source>Not playing:</source>
      <translation>Spielt nicht mit:</translation>
    </message>
    <message>
      <source>A game is under way</source>
      <translation>Ein Spiel läuft</translation>
    </message>
    <message>
      <source>You sit the next deal out.</source>
      <translation>Du setzt im nächsten Spiel aus.</translation>
    </message>
    <message>
      <source>You will be dealt in next time.</source>
      <translation>Im nächsten Spiel bist du dabei.</translation>
    </message>
    <message>
      <source>The host has been asked for {name}’s seat.</source>
      <translation>Der Gastgeber wurde um den Platz von {name} gebeten.</translation>
    </message>
    <message>
      <source>Watch this game</source>
      <translation>Bei diesem Spiel zuschauen</translation>
    </message>
    <message>
      <source>Whoever watches can’t take a seat in this game.</source>
      <translation>Wer zuschaut, kann in diesem Spiel keinen Platz mehr übernehmen.</translation>
    </message>
    <message>
      <source>It also uses up your first try at this day’s deal.</source>
      <translation>Es verbraucht auch deinen ersten Versuch bei dieser Verteilung des Tages.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Pause or resume</source>
      <translation>Anhalten oder weiterspielen</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>Spieler…</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>Das Spiel geht weiter.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Checking. This takes a few seconds…</source>
      <translation>Wird geprüft. Das dauert ein paar Sekunden …</translation>
    </message>
    <message>
      <source>Copy details for a bug report</source>
      <translation>Details für Fehlerbericht kopieren</translation>
    </message>
    <message>
      <source>The report has no names, addresses or invites.</source>
      <translation>Der Bericht enthält keine Namen, Adressen oder Einladungen.</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Hosting</source>
      <translation>Tisch öffnen</translation>
    </message>
    <message>
      <source>Nearby tables</source>
      <translation>Tischsuche</translation>
    </message>
    <message>
      <source>Router</source>
      <translation>Router</translation>
    </message>
    <message>
      <source>Certificate check</source>
      <translation>Zertifikatsprüfung</translation>
    </message>
    <message>
      <source>Relays</source>
      <translation>Relays</translation>
    </message>
    <message>
      <source>{check}: works.</source>
      <translation>{check}: funktioniert.</translation>
    </message>
    <message>
      <source>{check}: has a problem.</source>
      <translation>{check}: hat ein Problem.</translation>
    </message>
    <message>
      <source>{check}: not tried.</source>
      <translation>{check}: nicht geprüft.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Every group</source>
      <translation>Alle Gruppen</translation>
    </message>
    <message>
      <source>Choose who played, to see their best and their trend in each mode.</source>
      <translation>Wähle eine Gruppe, um ihren Bestwert und ihren Verlauf in jedem Modus zu sehen.</translation>
    </message>
    <message>
      <source>Move between controls</source>
      <translation>Zwischen Elementen wechseln</translation>
    </message>
    <message>
      <source>Move between cards</source>
      <translation>Zwischen Karten wechseln</translation>
    </message>
    <message>
      <source>Pick a card, or press a button</source>
      <translation>Karte wählen oder Knopf drücken</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>Navigation</translation>
    </message>
    <message>
      <source>At a table, this sheet lists the table’s keys too.</source>
      <translation>Am Tisch stehen hier auch dessen Tasten.</translation>
    </message>
    <message>
      <source>To move: go to a card with the arrow keys, press P, D, C or N, and confirm with {enter}.</source>
      <translation>So ziehst du: mit den Pfeiltasten zur Karte, P, D, C oder N drücken, mit {enter} bestätigen.</translation>
    </message>
    <message>
      <source>Fireworks plays Hanabi, the cooperative card game by Antoine Bauza. It is not made or endorsed by the game’s author or publishers. It is built with Qt, under the LGPL.</source>
      <translation>Fireworks spielt Hanabi, das kooperative Kartenspiel von Antoine Bauza. Es stammt weder vom Autor oder den Verlagen des Spiels noch wird es von ihnen unterstützt. Es nutzt Qt unter der LGPL.</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>Downloads</translation>
    </message>
    <message>
      <source>Fireworks {version}</source>
      <translation>Fireworks {version}</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtern</translation>
    </message>
    <message>
      <source>Best scores</source>
      <translation>Rekorde</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Datei öffnen…</translation>
    </message>
    <message>
      <source>No game to show.</source>
      <translation>Kein Spiel anzuzeigen.</translation>
    </message>
    <message>
      <source>Every mode</source>
      <translation>Alle Modi</translation>
    </message>
    <message>
      <source>Any table</source>
      <translation>Alle Tische</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Modus</translation>
    </message>
    <message>
      <source>A player’s name</source>
      <translation>Spielername</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Ansehen</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Play with bots</source>
      <translation>Mit Bots spielen</translation>
    </message>
    <message>
      <source>Your sky is still empty</source>
      <translation>Dein Himmel ist noch leer</translation>
    </message>
    <message>
      <source>Each game that you play lights a sky here.</source>
      <translation>Jedes deiner Spiele lässt hier einen Himmel leuchten.</translation>
    </message>
    <message>
      <source>Delete this game?</source>
      <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
      <source>Delete {count} games?</source>
      <translation>{count} Spiele löschen?</translation>
    </message>
    <message>
      <source>This can’t be undone.</source>
      <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>First time?</source>
      <translation>Zum ersten Mal hier?</translation>
    </message>
    <message>
      <source>One computer</source>
      <translation>Ein Computer</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Sofort loslegen</translation>
    </message>
    <message>
      <source>Online</source>
      <translation>Online</translation>
    </message>
    <message>
      <source>Code or link</source>
      <translation>Code oder Link</translation>
    </message>
    <message>
      <source>Hanabi: see every hand but your own</source>
      <translation>Hanabi: Du siehst alle Karten, nur deine nicht</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lektionen</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Each set of conventions builds on the one before it.</source>
      <translation>Jede Stufe der Konventionen baut auf der vorigen auf.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Geschafft</translation>
    </message>
    <message>
      <source>You have finished this lesson.</source>
      <translation>Du hast diese Lektion abgeschlossen.</translation>
    </message>
    <message>
      <source>Learn wildcards</source>
      <translation>Joker lernen</translation>
    </message>
    <message>
      <source>Hint, play and discard</source>
      <translation>Hinweis, spielen, abwerfen</translation>
    </message>
    <message>
      <source>Cards of every colour</source>
      <translation>Karten jeder Farbe</translation>
    </message>
    <message>
      <source>Which card to discard</source>
      <translation>Was du abwirfst</translation>
    </message>
    <message>
      <source>A hint says “play it”</source>
      <translation>Ein Hinweis sagt „spiel“</translation>
    </message>
    <message>
      <source>Which card a hint means</source>
      <translation>Welche Karte gemeint ist</translation>
    </message>
    <message>
      <source>Hint only useful cards</source>
      <translation>Nur nützliche Karten zeigen</translation>
    </message>
    <message>
      <source>A hint says “keep it”</source>
      <translation>Ein Hinweis sagt „behalte“</translation>
    </message>
    <message>
      <source>Your hinted card comes first</source>
      <translation>Deine bekannte Karte zuerst</translation>
    </message>
    <message>
      <source>Play a card with no hint</source>
      <translation>Ohne Hinweis spielen</translation>
    </message>
    <message>
      <source>Wait for a later player</source>
      <translation>Auf andere warten</translation>
    </message>
    <message>
      <source>A finesse that fibs</source>
      <translation>Eine Finesse, die flunkert</translation>
    </message>
    <message>
      <source>One hint, several plays</source>
      <translation>Ein Hinweis, viele Karten</translation>
    </message>
    <message>
      <source>A discard says “careful”</source>
      <translation>Ein Abwurf sagt „Vorsicht“</translation>
    </message>
    <message>
      <source>A useless hint says “play”</source>
      <translation>Nutzloses sagt „spiel“</translation>
    </message>
    <message>
      <source>A discard points at a card</source>
      <translation>Ein Abwurf zeigt eine Karte</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Nacht</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Languages other than English are machine translations.</source>
      <translation>Andere Sprachen als Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
      <source>LOOK AND SOUND</source>
      <translation>BILD UND TON</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Größere Schrift</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Weniger Bewegung</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Töne abspielen</translation>
    </message>
    <message>
      <source>WITH FRIENDS</source>
      <translation>MIT FREUNDEN</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Einsteiger</translation>
    </message>
    <message>
      <source>Plain cards, and a warning before a sure mistake</source>
      <translation>Schlichte Karten und eine Warnung vor sicheren Fehlern</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Profi</translation>
    </message>
    <message>
      <source>Odds and marks on the cards, and no warnings</source>
      <translation>Chancen und Zeichen auf den Karten, keine Warnungen</translation>
    </message>
    <message>
      <source>Warn before a sure bomb or a lost last copy</source>
      <translation>Vor sicherer Bombe oder Verlust letzter Exemplare warnen</translation>
    </message>
    <message>
      <source>Count cards for me, with odds</source>
      <translation>Karten für mich zählen, mit Chancen</translation>
    </message>
    <message>
      <source>Mark last copies and dead cards; show pace</source>
      <translation>Letzte Exemplare, tote Karten und Puffer zeigen</translation>
    </message>
    <message>
      <source>Mark each player’s next discard</source>
      <translation>Den nächsten Abwurf aller markieren</translation>
    </message>
    <message>
      <source>Slowly</source>
      <translation>Langsam</translation>
    </message>
    <message>
      <source>Steadily</source>
      <translation>Gemächlich</translation>
    </message>
    <message>
      <source>Quickly</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>Sofort</translation>
    </message>
    <message>
      <source>Bots move</source>
      <translation>Bots ziehen</translation>
    </message>
    <message>
      <source>A left click plays a card or hints its colour. A right click discards it or hints its number.</source>
      <translation>Ein Linksklick spielt eine Karte oder nennt ihre Farbe. Ein Rechtsklick wirft sie ab oder nennt ihre Zahl.</translation>
    </message>
    <message>
      <source>AT THE TABLE</source>
      <translation>AM TISCH</translation>
    </message>
    <message>
      <source>Single aids</source>
      <translation>Einzelne Hilfen</translation>
    </message>
    <message>
      <source>One click makes a move</source>
      <translation>Ein Klick macht einen Zug</translation>
    </message>
    <message>
      <source>The public relays</source>
      <translation>Die öffentlichen Relays</translation>
    </message>
    <message>
      <source>Use the public relays when I host friends anywhere</source>
      <translation>Öffentliche Relays nutzen, wenn ich Freunde von überall einlade</translation>
    </message>
    <message>
      <source>To use your own, list their addresses.</source>
      <translation>Für eigene Relays trage ihre Adressen ein.</translation>
    </message>
    <message>
      <source>Relays: how distant friends reach you</source>
      <translation>Relays: der Weg zu fernen Freunden</translation>
    </message>
    <message>
      <source>No score counts yet</source>
      <translation>Noch zählt kein Ergebnis</translation>
    </message>
    <message>
      <source>Latest scores: {scores}</source>
      <translation>Letzte Ergebnisse: {scores}</translation>
    </message>
    <message>
      <source>Where your points go</source>
      <translation>Wo deine Punkte bleiben</translation>
    </message>
    <message>
      <source>Your teammates’ slips</source>
      <translation>Fehler der anderen</translation>
    </message>
    <message>
      <source>Bad luck: nobody could know</source>
      <translation>Pech: nicht vorhersehbar</translation>
    </message>
    <message>
      <source>{count} point</source>
      <translation>{count} Punkt</translation>
    </message>
    <message>
      <source>{count} points</source>
      <translation>{count} Punkte</translation>
    </message>
    <message>
      <source>Your missed chances</source>
      <translation>Deine verpassten Chancen</translation>
    </message>
    <message>
      <source>Another try</source>
      <translation>Neuer Versuch</translation>
    </message>
    <message>
      <source>Solve a puzzle</source>
      <translation>Ein Rätsel lösen</translation>
    </message>
    <message>
      <source>Looking through your games…</source>
      <translation>Deine Spiele werden durchgesehen…</translation>
    </message>
    <message>
      <source>A chance that you miss in a game becomes a puzzle here.</source>
      <translation>Verpasst du im Spiel eine Chance, wird sie hier zum Rätsel.</translation>
    </message>
    <message>
      <source>A puzzle that you get wrong comes back another day.</source>
      <translation>Löst du ein Rätsel nicht, kommt es an einem anderen Tag wieder.</translation>
    </message>
    <message>
      <source>Grade {grade}</source>
      <translation>Stufe {grade}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Delete this unfinished game</source>
      <translation>Dieses offene Spiel löschen</translation>
    </message>
    <message>
      <source>{count} more…</source>
      <translation>{count} weitere…</translation>
    </message>
    <message>
      <source>Delete this unfinished game?</source>
      <translation>Dieses offene Spiel löschen?</translation>
    </message>
    <message>
      <source>It can never be continued.</source>
      <translation>Es lässt sich dann nie mehr fortsetzen.</translation>
    </message>
    <message>
      <source>That gives you no second first try.</source>
      <translation>Einen neuen ersten Versuch gibt es dadurch nicht.</translation>
    </message>
    <message>
      <source>Stop waiting for this table?</source>
      <translation>Nicht mehr auf diesen Tisch warten?</translation>
    </message>
    <message>
      <source>Can’t delete that game</source>
      <translation>Kann das Spiel nicht löschen</translation>
    </message>
    <message>
      <source>Unfinished games</source>
      <translation>Offene Spiele</translation>
    </message>
    <message>
      <source>Where are your friends?</source>
      <translation>Wo sind deine Freunde?</translation>
    </message>
    <message>
      <source>Anywhere</source>
      <translation>Irgendwo</translation>
    </message>
    <message>
      <source>Over the internet</source>
      <translation>Übers Internet</translation>
    </message>
    <message>
      <source>On this network</source>
      <translation>In diesem Netzwerk</translation>
    </message>
    <message>
      <source>The same Wi-Fi</source>
      <translation>Dasselbe WLAN</translation>
    </message>
    <message>
      <source>Use the public relays?</source>
      <translation>Öffentliche Relays nutzen?</translation>
    </message>
    <message>
      <source>Don’t use them</source>
      <translation>Nicht nutzen</translation>
    </message>
    <message>
      <source>Use the relays</source>
      <translation>Relays nutzen</translation>
    </message>
    <message>
      <source>Join through the public relays?</source>
      <translation>Über die öffentlichen Relays beitreten?</translation>
    </message>
    <message>
      <source>{name}’s terms</source>
      <translation>Bedingungen: {name}</translation>
    </message>
    <message>
      <source>Discarded</source>
      <translation>Ablage</translation>
    </message>
    <message>
      <source>Still in the hands or the deck</source>
      <translation>Noch in den Händen oder im Stapel</translation>
    </message>
    <message>
      <source>A bright card has one copy left. A struck one has none, so its stack stops there.</source>
      <translation>Von einer hellen Karte gibt es noch ein Exemplar. Von einer durchgestrichenen keines, also endet ihre Reihe dort.</translation>
    </message>
    <message>
      <source>Bombs</source>
      <translation>Bomben</translation>
    </message>
    <message>
      <source>A hint costs one, and a discard earns one back.</source>
      <translation>Ein Hinweis kostet eines, ein Abwurf bringt eines zurück.</translation>
    </message>
    <message>
      <source>A card that doesn’t fit explodes one. The third ends the game.</source>
      <translation>Eine unpassende Karte zündet eine. Die dritte beendet das Spiel.</translation>
    </message>
    <message>
      <source>Once it is empty, everyone has one more turn.</source>
      <translation>Ist er leer, haben alle noch einen Zug.</translation>
    </message>
    <message>
      <source>Hints: {count}</source>
      <translation>Hinweise: {count}</translation>
    </message>
    <message>
      <source>The coach is speaking of this card.</source>
      <translation>Der Coach spricht von dieser Karte.</translation>
    </message>
    <message>
      <source>Right-click to write a note.</source>
      <translation>Rechtsklick für eine Notiz.</translation>
    </message>
    <message>
      <source>Marked: {mark}.</source>
      <translation>Markiert: {mark}.</translation>
    </message>
    <message>
      <source>! It is the last copy: if it is lost, its stack can’t be finished.</source>
      <translation>! Letztes Exemplar: Geht es verloren, wird seine Reihe nie fertig.</translation>
    </message>
    <message>
      <source>× It can never be played.</source>
      <translation>× Sie kann nie mehr gespielt werden.</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>Notiz: {text}</translation>
    </message>
    <message>
      <source>{name}’s note: {text}</source>
      <translation>Notiz von {name}: {text}</translation>
    </message>
    <message>
      <source>finessed</source>
      <translation>Finesse</translation>
    </message>
    <message>
      <source>chop moved</source>
      <translation>Chop verschoben</translation>
    </message>
    <message>
      <source>known trash</source>
      <translation>sicher nutzlos</translation>
    </message>
    <message>
      <source>More for this card</source>
      <translation>Mehr zu dieser Karte</translation>
    </message>
    <message>
      <source>{enter} makes the move.</source>
      <translation>{enter} führt den Zug aus.</translation>
    </message>
    <message>
      <source>{topic}: {preview}</source>
      <translation>{topic}: {preview}</translation>
    </message>
    <message>
      <source>Tell {name}:</source>
      <translation>Sag {name}:</translation>
    </message>
    <message>
      <source>Explain the hint</source>
      <translation>Hinweis erklären</translation>
    </message>
    <message>
      <source>Show what each player believed</source>
      <translation>Zeigen, was alle glaubten</translation>
    </message>
    <message>
      <source>Go to the first disagreement</source>
      <translation>Zum ersten Missverständnis</translation>
    </message>
    <message>
      <source>Explain the discard</source>
      <translation>Abwurf erklären</translation>
    </message>
    <message>
      <source>Explain this move</source>
      <translation>Diesen Zug erklären</translation>
    </message>
    <message>
      <source>You have had no hint yet.</source>
      <translation>Du hast noch keinen Hinweis bekommen.</translation>
    </message>
    <message>
      <source>Each card now says what its holder took it for.</source>
      <translation>Jede Karte sagt jetzt, wofür sie gehalten wurde.</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed}</source>
      <translation>Zug {turn}: {deed}</translation>
    </message>
    <message>
      <source>It’s me: show the table</source>
      <translation>Ich bin’s: Tisch zeigen</translation>
    </message>
    <message>
      <source>Pass the computer to</source>
      <translation>Gib den Computer an</translation>
    </message>
    <message>
      <source>Everyone else: look away now.</source>
      <translation>Alle anderen: jetzt wegsehen.</translation>
    </message>
    <message>
      <source>SINCE YOUR LAST TURN</source>
      <translation>SEIT DEINEM LETZTEN ZUG</translation>
    </message>
    <message>
      <source>SO FAR</source>
      <translation>BISHER</translation>
    </message>
    <message>
      <source>The cards are dealt.</source>
      <translation>Die Karten sind verteilt.</translation>
    </message>
    <message>
      <source>Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask.</source>
      <translation>Andere können einen Screenreader hören, nimm also Kopfhörer. Handkarten werden nur auf Wunsch vorgelesen.</translation>
    </message>
    <message>
      <source>First try: {outcome}</source>
      <translation>Erster Versuch: {outcome}</translation>
    </message>
    <message>
      <source>Drop here to play</source>
      <translation>Hier spielen</translation>
    </message>
    <message>
      <source>Drop here to discard</source>
      <translation>Hier abwerfen</translation>
    </message>
    <message>
      <source>Discard this card?</source>
      <translation>Diese Karte abwerfen?</translation>
    </message>
    <message>
      <source>Discard?</source>
      <translation>Abwerfen?</translation>
    </message>
    <message>
      <source>of {most}</source>
      <translation>von {most}</translation>
    </message>
    <message>
      <source>See where points were lost</source>
      <translation>Wo gingen Punkte verloren?</translation>
    </message>
    <message>
      <source>Review {count} missed chance</source>
      <translation>{count} verpasste Chance ansehen</translation>
    </message>
    <message>
      <source>Review {count} missed chances</source>
      <translation>{count} verpasste Chancen ansehen</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Share a picture…</source>
      <translation>Ein Bild teilen…</translation>
    </message>
    <message>
      <source>Play on from here…</source>
      <translation>Ab hier weiterspielen…</translation>
    </message>
    <message>
      <source>Play this deal again…</source>
      <translation>Verteilung erneut spielen…</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <translation>Verteilungscode kopieren</translation>
    </message>
    <message>
      <source>Copy as hanab.live link</source>
      <translation>Als hanab.live-Link kopieren</translation>
    </message>
    <message>
      <source>Export for hanab.live…</source>
      <translation>Für hanab.live exportieren…</translation>
    </message>
    <message>
      <source>Copy or export</source>
      <translation>Kopieren oder exportieren</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Wiedergabe</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Mehr…</translation>
    </message>
    <message>
      <source>Export the game instead, and send the file.</source>
      <translation>Exportiere stattdessen das Spiel und schick die Datei.</translation>
    </message>
    <message>
      <source>On its day, your friends find it on Home.</source>
      <translation>An ihrem Tag finden deine Freunde sie auf der Startseite.</translation>
    </message>
    <message>
      <source>This deal has no code</source>
      <translation>Diese Verteilung hat keinen Code</translation>
    </message>
    <message>
      <source>Copied. A friend who types it as the seed of a game for {count} gets the same cards.</source>
      <translation>Kopiert. Wer ihn als Startwert eines Spiels für {count} eingibt, bekommt dieselben Karten.</translation>
    </message>
    <message>
      <source>oldest</source>
      <translation>älteste</translation>
    </message>
    <message>
      <source>next</source>
      <translation>danach</translation>
    </message>
    <message>
      <source>as they see it</source>
      <translation>aus deren Sicht</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Punkte: {score}</translation>
    </message>
    <message>
      <source>of {most} · turn {turn}</source>
      <translation>von {most} · Zug {turn}</translation>
    </message>
    <message>
      <source>of {most} · after turn {turn}</source>
      <translation>von {most} · nach Zug {turn}</translation>
    </message>
    <message>
      <source>of {most} · the deal</source>
      <translation>von {most} · Beginn</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Nicht verbunden</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pausiert</translation>
    </message>
    <message>
      <source>What comes of it</source>
      <translation>Was daraus wird</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Spielende</translation>
    </message>
    <message>
      <source>Looking back</source>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>The bots play this deal</source>
      <translation>Die Bots spielen diese Verteilung</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>Was wäre, wenn…</translation>
    </message>
    <message>
      <source>What if? {name} to move</source>
      <translation>Was wäre, wenn? {name} ist dran</translation>
    </message>
    <message>
      <source>Review: {score} of a possible {best}</source>
      <translation>Analyse: {score} von möglichen {best}</translation>
    </message>
    <message>
      <source>Write a note on the card…</source>
      <translation>Notiz auf die Karte schreiben…</translation>
    </message>
    <message>
      <source>See the hand as its holder does</source>
      <translation>Hand aus Sicht ihres Spielers zeigen</translation>
    </message>
    <message>
      <source>Choose to play the card</source>
      <translation>Spielen der Karte wählen</translation>
    </message>
    <message>
      <source>Choose to discard the card</source>
      <translation>Abwerfen der Karte wählen</translation>
    </message>
    <message>
      <source>Choose to hint its colour</source>
      <translation>Hinweis auf die Farbe wählen</translation>
    </message>
    <message>
      <source>Choose to hint its number</source>
      <translation>Hinweis auf die Zahl wählen</translation>
    </message>
    <message>
      <source>Read out my hand</source>
      <translation>Meine Hand vorlesen</translation>
    </message>
    <message>
      <source>Read out the next teammate’s hand</source>
      <translation>Hand des nächsten Mitspielers vorlesen</translation>
    </message>
    <message>
      <source>Read out the stacks</source>
      <translation>Reihen vorlesen</translation>
    </message>
    <message>
      <source>Read out the tokens and the deck</source>
      <translation>Plättchen und Stapel vorlesen</translation>
    </message>
    <message>
      <source>Read out the discards</source>
      <translation>Ablage vorlesen</translation>
    </message>
    <message>
      <source>Read out the last round</source>
      <translation>Letzte Runde vorlesen</translation>
    </message>
    <message>
      <source>Suggest a move</source>
      <translation>Zug vorschlagen</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>Meinen letzten Zug zurücknehmen</translation>
    </message>
    <message>
      <source>Go to my cards</source>
      <translation>Zu meinen Karten</translation>
    </message>
    <message>
      <source>Go to my card {place}</source>
      <translation>Zu meiner Karte {place}</translation>
    </message>
    <message>
      <source>Typing makes no move. Press an arrow key, Tab or Esc first.</source>
      <translation>Tippen macht keinen Zug. Drück zuerst eine Pfeiltaste, Tab oder Esc.</translation>
    </message>
    <message>
      <source>Press {enter} for “{button}”.</source>
      <translation>Drück {enter} für „{button}“.</translation>
    </message>
    <message>
      <source>The hands are covered.</source>
      <translation>Die Hände sind verdeckt.</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Zurück zum Tisch</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Von vorn</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Nächste Lektion</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Hints only</source>
      <translation>Nur Hinweise</translation>
    </message>
    <message>
      <source>That was the last copy.</source>
      <translation>Das war das letzte Exemplar.</translation>
    </message>
    <message>
      <source>Since your last turn</source>
      <translation>Seit deinem letzten Zug</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Your note on this card</source>
      <translation>Deine Notiz zur Karte</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Write anything, such as “keep”</source>
      <translation>Schreib etwas, etwa „halten“</translation>
    </message>
    <message>
      <source>Only you see it until the game is over.</source>
      <translation>Bis zum Spielende siehst nur du sie.</translation>
    </message>
    <message>
      <source>Or cross out what you think it isn’t:</source>
      <translation>Oder streiche aus, was sie wohl nicht ist:</translation>
    </message>
    <message>
      <source>Type “r2” to guess red 2, or “r1, b2” for red 1 or blue 2.</source>
      <translation>„r2“ vermutet die rote 2, „r1, b2“ die rote 1 oder blaue 2.</translation>
    </message>
    <message>
      <source>For experts</source>
      <translation>Für Profis</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Behalten</translation>
    </message>
    <message>
      <source>Cross out {topic}</source>
      <translation>{topic} ausschließen</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>A game in which you make a suggested move sets no best.</source>
      <translation>Ein Spiel, in dem du einen vorgeschlagenen Zug machst, zählt nicht als Bestleistung.</translation>
    </message>
    <message>
      <source>The hands are covered. The stacks, tokens and discards are for everyone to see.</source>
      <translation>Die Hände sind verdeckt. Reihen, Plättchen und Ablage dürfen alle sehen.</translation>
    </message>
    <message>
      <source>Sending your move…</source>
      <translation>Sende deinen Zug…</translation>
    </message>
    <message>
      <source>Waiting for {name}, who is away.</source>
      <translation>Warte auf {name} (abwesend).</translation>
    </message>
    <message>
      <source>Waiting for {name}.</source>
      <translation>Warte auf {name}.</translation>
    </message>
    <message>
      <source>Pick one of your cards to play or discard. No hint token is left.</source>
      <translation>Wähle eine deiner Karten zum Spielen oder Abwerfen. Kein Hinweisplättchen übrig.</translation>
    </message>
    <message>
      <source>Pick a teammate’s card to give a hint, or one of your own to play or discard.</source>
      <translation>Wähle eine fremde Karte für einen Hinweis oder eine eigene zum Spielen oder Abwerfen.</translation>
    </message>
    <message>
      <source>max</source>
      <translation>max.</translation>
    </message>
    <message>
      <source>The highest score that the discards and the turns that are left allow.</source>
      <translation>Die höchste Punktzahl, die die Abwürfe und die verbleibenden Züge erlauben.</translation>
    </message>
    <message>
      <source>pace</source>
      <translation>Puffer</translation>
    </message>
    <message>
      <source>How many more discards cost no point. Below 0, that many points are gone.</source>
      <translation>Wie viele weitere Abwürfe keinen Punkt kosten. Unter 0 sind so viele Punkte verloren.</translation>
    </message>
    <message>
      <source>efficiency</source>
      <translation>Effizienz</translation>
    </message>
    <message>
      <source>Efficiency is the cards played or hinted, less those that everyone knows to be useless, for each hint, bomb and token wasted at 8.</source>
      <translation>Die Effizienz zählt gespielte und mit Hinweisen markierte Karten, ohne die für alle erkennbar nutzlosen, je Hinweis, Bombe und bei 8 verschwendetem Plättchen.</translation>
    </message>
    <message>
      <source>needed</source>
      <translation>nötig</translation>
    </message>
    <message>
      <source>Needed is how many new cards each hint must get from now on, for the highest score.</source>
      <translation>Nötig ist, wie viele neue Karten jeder Hinweis ab jetzt für die höchste Punktzahl bringen muss.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Lösung zeigen</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Nächstes Rätsel</translation>
    </message>
    <message>
      <source>Your progress can’t be saved, so it lasts only until you quit.</source>
      <translation>Dein Fortschritt lässt sich nicht speichern und bleibt nur bis zum Beenden.</translation>
    </message>
    <message>
      <source>All puzzles</source>
      <translation>Alle Rätsel</translation>
    </message>
    <message>
      <source>Let’s see…</source>
      <translation>Mal sehen…</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>Nicht ganz</translation>
    </message>
    <message>
      <source>Have another look</source>
      <translation>Schau noch mal hin</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>Die Lösung</translation>
    </message>
    <message>
      <source>That’s it</source>
      <translation>Genau so</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Gelöst!</translation>
    </message>
    <message>
      <source>From your game</source>
      <translation>Aus deinem Spiel</translation>
    </message>
    <message>
      <source>This game is unfinished, so it is shown only as far as you saw it, without your cards.</source>
      <translation>Dieses Spiel ist unbeendet. Es wird daher nur gezeigt, soweit du es gesehen hast, ohne deine Karten.</translation>
    </message>
    <message>
      <source>All hands open</source>
      <translation>Alle Hände offen</translation>
    </message>
    <message>
      <source>As {name} saw it</source>
      <translation>Sicht von {name}</translation>
    </message>
    <message>
      <source>Whose view</source>
      <translation>Wessen Sicht</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <translation>Zur Analyse</translation>
    </message>
    <message>
      <source>Try a line</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>What if someone had moved differently? Make other moves from this turn on.</source>
      <translation>Was wäre, wenn jemand anders gezogen hätte? Probiere ab hier andere Züge.</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Zurück zum Spiel</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>The small cards are what the holder had in mind. Orange means wrong.</source>
      <translation>Die kleinen Karten zeigen, woran die Person dachte. Orange heißt falsch.</translation>
    </message>
    <message>
      <source>Pick a card to move for {name}.</source>
      <translation>Wähle eine Karte, um für {name} zu ziehen.</translation>
    </message>
    <message>
      <source>The best score, turn by turn</source>
      <translation>Die beste Punktzahl, Zug um Zug</translation>
    </message>
    <message>
      <source>Still in reach: {score}</source>
      <translation>Noch möglich: {score}</translation>
    </message>
    <message>
      <source>Page Up and Page Down go to the turns that mattered.</source>
      <translation>Bild auf und Bild ab führen zu den entscheidenden Zügen.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Voriger Zug</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Nächster Zug</translation>
    </message>
    <message>
      <source>Autoplay</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>The bots score {score}</source>
      <translation>Die Bots schaffen {score}</translation>
    </message>
    <message>
      <source>The same deal</source>
      <translation>Dieselbe Verteilung</translation>
    </message>
    <message>
      <source>Like you, they can’t see their own cards.</source>
      <translation>Wie du sehen sie ihre eigenen Karten nicht.</translation>
    </message>
    <message>
      <source>You can still step through the game, and try a line.</source>
      <translation>Du kannst das Spiel trotzdem durchgehen und Varianten probieren.</translation>
    </message>
    <message>
      <source>The review could not be worked out.</source>
      <translation>Die Analyse ließ sich nicht berechnen.</translation>
    </message>
    <message>
      <source>Looking for the turns that mattered…</source>
      <translation>Die entscheidenden Züge werden gesucht…</translation>
    </message>
    <message>
      <source>Working out what this deal allowed…</source>
      <translation>Berechne, was diese Verteilung erlaubte…</translation>
    </message>
    <message>
      <source>Nobody’s fault · turn {turn}</source>
      <translation>Niemandes Schuld · Zug {turn}</translation>
    </message>
    <message>
      <source>Try that turn again</source>
      <translation>Zug neu versuchen</translation>
    </message>
    <message>
      <source>After turn {turn}</source>
      <translation>Nach Zug {turn}</translation>
    </message>
    <message>
      <source>That is with every card in sight.</source>
      <translation>Das gilt bei offenen Karten.</translation>
    </message>
    <message>
      <source>Find a better move for {name}</source>
      <translation>Finde einen besseren Zug für {name}</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Finde einen besseren Zug</translation>
    </message>
    <message>
      <source>Seeing what comes of it…</source>
      <translation>Mal sehen, was daraus wird…</translation>
    </message>
    <message>
      <source>Safe, but slow</source>
      <translation>Sicher, aber langsam</translation>
    </message>
    <message>
      <source>A better move</source>
      <translation>Ein besserer Zug</translation>
    </message>
    <message>
      <source>Yes, that works!</source>
      <translation>Ja, das klappt!</translation>
    </message>
    <message>
      <source>Play on with the bots</source>
      <translation>Mit Bots weiterspielen</translation>
    </message>
    <message>
      <source>Playing on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>The real game scored {score}.</source>
      <translation>Im echten Spiel waren es {score}.</translation>
    </message>
    <message>
      <source>This time you score {score}</source>
      <translation>Diesmal schaffst du {score}</translation>
    </message>
    <message>
      <source>Let the bots finish</source>
      <translation>Bots beenden lassen</translation>
    </message>
    <message>
      <source>Bots have the other seats.</source>
      <translation>Auf den anderen Plätzen sitzen Bots.</translation>
    </message>
    <message>
      <source>Can you do better?</source>
      <translation>Schaffst du mehr?</translation>
    </message>
    <message>
      <source>This line scores {score}</source>
      <translation>Diese Variante bringt {score}</translation>
    </message>
    <message>
      <source>What if {name} had moved differently? Pick a card. The real game stays as it was.</source>
      <translation>Was wäre, wenn {name} anders gezogen hätte? Wähle eine Karte. Das echte Spiel bleibt, wie es war.</translation>
    </message>
    <message>
      <source>{count} more point was within reach</source>
      <translation>{count} Punkt mehr war drin</translation>
    </message>
    <message>
      <source>{count} more points were within reach</source>
      <translation>{count} Punkte mehr waren drin</translation>
    </message>
    <message>
      <source>Well played: only luck cost you points</source>
      <translation>Gut gespielt: Nur Pech hat Punkte gekostet</translation>
    </message>
    <message>
      <source>No point had been lost when the game was given up</source>
      <translation>Beim Aufgeben war noch kein Punkt verloren</translation>
    </message>
    <message>
      <source>No turn is proved to have cost a point.</source>
      <translation>Kein Zug hat nachweislich einen Punkt gekostet.</translation>
    </message>
    <message>
      <source>Summing up</source>
      <translation>Fazit</translation>
    </message>
    <message>
      <source>{number} of {count} chance · turn {turn}</source>
      <translation>Chance {number} von {count} · Zug {turn}</translation>
    </message>
    <message>
      <source>{number} of {count} chances · turn {turn}</source>
      <translation>Chance {number} von {count} · Zug {turn}</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Besseren Zug zeigen</translation>
    </message>
    <message>
      <source>Next chance</source>
      <translation>Nächste Chance</translation>
    </message>
    <message>
      <source>Sum up</source>
      <translation>Zum Fazit</translation>
    </message>
    <message>
      <source>Bots answer</source>
      <translation>Bots antworten</translation>
    </message>
    <message>
      <source>After each of your moves, bots move for the other seats.</source>
      <translation>Nach jedem deiner Züge ziehen Bots für die anderen Plätze.</translation>
    </message>
    <message>
      <source>Watch the bots play this deal</source>
      <translation>Den Bots bei dieser Verteilung zusehen</translation>
    </message>
    <message>
      <source>Cover (Esc)</source>
      <translation>Verdecken (Esc)</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Verlassen</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Hilfe</translation>
    </message>
    <message>
      <source>LOG</source>
      <translation>VERLAUF</translation>
    </message>
    <message>
      <source>The game ends here, with the score as it stands. The replay then shows every hand.</source>
      <translation>Das Spiel endet hier mit dem jetzigen Punktestand. Die Wiedergabe zeigt dann alle Hände.</translation>
    </message>
    <message>
      <source>Give up this game?</source>
      <translation>Dieses Spiel aufgeben?</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>Aufgeben</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>This game</source>
      <translation>Dieses Spiel</translation>
    </message>
    <message>
      <source>Cards by keyboard</source>
      <translation>Karten per Tastatur</translation>
    </message>
    <message>
      <source>Read out</source>
      <translation>Vorlesen</translation>
    </message>
    <message>
      <source>Give up…</source>
      <translation>Aufgeben…</translation>
    </message>
    <message>
      <source>Cover the table</source>
      <translation>Tisch verdecken</translation>
    </message>
    <message>
      <source>Put the card down</source>
      <translation>Karte zurückstecken</translation>
    </message>
    <message>
      <source>Take back your move?</source>
      <translation>Deinen Zug zurücknehmen?</translation>
    </message>
    <message>
      <source>Take back {name}’s move?</source>
      <translation>Den Zug von {name} zurücknehmen?</translation>
    </message>
    <message>
      <source>The other players must agree.</source>
      <translation>Die anderen müssen zustimmen.</translation>
    </message>
    <message>
      <source>Share this sky</source>
      <translation>Diesen Himmel teilen</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>Bild kopieren</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Speichern…</translation>
    </message>
    <message>
      <source>Not a first try</source>
      <translation>Kein erster Versuch</translation>
    </message>
    <message>
      <source>Deal code: {code}</source>
      <translation>Verteilungscode: {code}</translation>
    </message>
    <message>
      <source>Where it slipped away</source>
      <translation>Wo Punkte verloren gingen</translation>
    </message>
    <message>
      <source>It cost {count} point.</source>
      <translation>Das kostete {count} Punkt.</translation>
    </message>
    <message>
      <source>It cost {count} points.</source>
      <translation>Das kostete {count} Punkte.</translation>
    </message>
    <message>
      <source>It cost a bomb.</source>
      <translation>Das kostete eine Bombe.</translation>
    </message>
    <message>
      <source>bomb</source>
      <translation>Bombe</translation>
    </message>
    <message>
      <source>luck</source>
      <translation>Pech</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Zug</translation>
    </message>
    <message>
      <source>Export a finished game to keep it.</source>
      <translation>Exportiere ein beendetes Spiel, um es zu behalten.</translation>
    </message>
    <message>
      <source>It could not be saved, so the latest moves will be lost.</source>
      <translation>Es ließ sich nicht speichern, die letzten Züge gehen also verloren.</translation>
    </message>
    <message>
      <source>You may not be able to come back to this table.</source>
      <translation>Du kannst vielleicht nicht an diesen Tisch zurückkehren.</translation>
    </message>
    <message>
      <source>Not everything is saved</source>
      <translation>Nicht alles ist gespeichert</translation>
    </message>
    <message>
      <source>Go on without saving</source>
      <translation>Ohne Speichern weiter</translation>
    </message>
    <message>
      <source>Go to a message’s buttons</source>
      <translation>Zu den Schaltflächen einer Meldung</translation>
    </message>
    <message>
      <source>{keys} goes to the answers.</source>
      <translation>{keys} führt zu den Antworten.</translation>
    </message>
  </context>
</TS>
