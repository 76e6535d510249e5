<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>Fireworks</name>
    <message>
      <source>By its hints and the cards in sight, this card can’t fit. A bomb will explode.</source>
      <translation>Según sus pistas y las cartas a la vista, esta carta no puede encajar. Explotará una bomba.</translation>
    </message>
    <message>
      <source>By its hints and the cards in sight, this is a last copy. Its stack could never be finished.</source>
      <translation>Según sus pistas y las cartas a la vista, es una última copia. Su pila nunca podría completarse.</translation>
    </message>
    <message>
      <source>Games can be saved and read.</source>
      <translation>Las partidas se pueden guardar y leer.</translation>
    </message>
    <message>
      <source>A sound was played. If you heard nothing, check the volume.</source>
      <translation>Se ha reproducido un sonido. Si no has oído nada, revisa el volumen.</translation>
    </message>
    <message>
      <source>No sound could be played. The game works without.</source>
      <translation>No se ha podido reproducir ningún sonido. El juego funciona sin él.</translation>
    </message>
    <message>
      <source>Fireworks can’t open a table here ({cause}).</source>
      <translation>Fireworks no puede abrir una mesa aquí ({cause}).</translation>
    </message>
    <message>
      <source>It needs an open table.</source>
      <translation>Para ello hace falta una mesa abierta.</translation>
    </message>
    <message>
      <source>A table opened on port {port}, and this computer joined it. Only a friend can try your firewall.</source>
      <translation>Se ha abierto una mesa en el puerto {port} y este ordenador se ha unido. Solo otra persona puede probar tu cortafuegos.</translation>
    </message>
    <message>
      <source>A table could be announced on this network, and found.</source>
      <translation>Se ha podido anunciar y encontrar una mesa en esta red.</translation>
    </message>
    <message>
      <source>Tables on this network can’t be listed. Use an invite.</source>
      <translation>No se pueden listar las mesas de esta red. Usa una invitación.</translation>
    </message>
    <message>
      <source>Your router opened a port when it was asked.</source>
      <translation>Tu router ha abierto un puerto al pedírselo.</translation>
    </message>
    <message>
      <source>Friends outside will need a relay.</source>
      <translation>Los amigos de fuera necesitarán un relé.</translation>
    </message>
    <message>
      <source>This system can check a relay’s certificate.</source>
      <translation>Este sistema puede comprobar el certificado de un relé.</translation>
    </message>
    <message>
      <source>This system’s certificate check can’t be used, so a wss:// relay can’t be reached.</source>
      <translation>No se puede usar la comprobación de certificados de este sistema, así que no se puede llegar a un relé wss://.</translation>
    </message>
    <message>
      <source>You are asked about relays when you first host for friends anywhere.</source>
      <translation>Se te preguntará por los relés la primera vez que abras una mesa para amigos de cualquier lugar.</translation>
    </message>
    <message>
      <source>The host has made a new invite, which only they can pass on.</source>
      <translation>El anfitrión ha creado una invitación nueva, que solo él puede compartir.</translation>
    </message>
    <message>
      <source>The host’s computer has stopped saving, but you can play on.</source>
      <translation>El ordenador del anfitrión ya no guarda, pero puedes seguir jugando.</translation>
    </message>
    <message>
      <source>d MMMM</source>
      <translation>d 'de' MMMM</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>d MMM yyyy</translation>
    </message>
    <message>
      <source>today</source>
      <translation>hoy</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>ayer</translation>
    </message>
    <message>
      <source>Your guests will be sent away.</source>
      <translation>Tus invitados tendrán que irse.</translation>
    </message>
    <message>
      <source>You are at {address}.</source>
      <translation>Tu dirección: {address}.</translation>
    </message>
    <message>
      <source>The code works only for friends who have your relay in their Preferences.</source>
      <translation>El código solo sirve a quienes tengan tu relé en sus Preferencias.</translation>
    </message>
    <message>
      <source>Port {port} was in use.</source>
      <translation>El puerto {port} estaba ocupado.</translation>
    </message>
    <message>
      <source>Through a relay: {names}.</source>
      <translation>Por un relé: {names}.</translation>
    </message>
    <message>
      <source>The table was not handed over, so it is still here.</source>
      <translation>La mesa no se ha cedido y sigue aquí.</translation>
    </message>
    <message>
      <source>The new host’s computer can’t be reached from here, so the table is still here.</source>
      <translation>No se llega desde aquí al ordenador del nuevo anfitrión, así que la mesa sigue aquí.</translation>
    </message>
    <message>
      <source>The hand-over could not be saved, so the table is still here.</source>
      <translation>No se pudo guardar la cesión, así que la mesa sigue aquí.</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Anfitrión</translation>
    </message>
    <message>
      <source>Another window has a table open under the same invite. Close that table first.</source>
      <translation>Otra ventana tiene una mesa abierta con la misma invitación. Cierra antes esa mesa.</translation>
    </message>
    <message>
      <source>On your network. The host is asked to let you in.</source>
      <translation>En tu red. Se pedirá al anfitrión que te deje entrar.</translation>
    </message>
    <message>
      <source>A server’s table</source>
      <translation>Mesa de un servidor</translation>
    </message>
    <message>
      <source>From any network</source>
      <translation>Desde cualquier red</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>Invitado</translation>
    </message>
    <message>
      <source>Works on this network only</source>
      <translation>Solo sirve en esta red</translation>
    </message>
    <message>
      <source>One from your own games</source>
      <translation>Uno de tus partidas</translation>
    </message>
    <message>
      <source>{count} from your own games</source>
      <translation>{count} de tus partidas</translation>
    </message>
    <message>
      <source>One to try again</source>
      <translation>Uno para repetir</translation>
    </message>
    <message>
      <source>{count} to try again</source>
      <translation>{count} para repetir</translation>
    </message>
    <message>
      <source>One solved</source>
      <translation>Uno resuelto</translation>
    </message>
    <message>
      <source>{count} solved</source>
      <translation>{count} resueltos</translation>
    </message>
    <message>
      <source>Find the right move</source>
      <translation>Encuentra la jugada</translation>
    </message>
    <message>
      <source>Whoever has the invite can join, so share it only with friends.</source>
      <translation>Quien tenga la invitación puede unirse: compártela solo con amigos.</translation>
    </message>
    <message>
      <source>No move can be made without a connection.</source>
      <translation>Sin conexión no se puede jugar.</translation>
    </message>
    <message>
      <source>No move can be made while the host changes.</source>
      <translation>No se puede jugar mientras cambia el anfitrión.</translation>
    </message>
    <message>
      <source>The last rounds</source>
      <translation>Las últimas rondas</translation>
    </message>
    <message>
      <source>Saving a card</source>
      <translation>Salvar una carta</translation>
    </message>
    <message>
      <source>A clear hint</source>
      <translation>Una pista clara</translation>
    </message>
    <message>
      <source>Getting a card played</source>
      <translation>Hacer jugar una carta</translation>
    </message>
    <message>
      <source>Playing in time</source>
      <translation>Jugar a tiempo</translation>
    </message>
    <message>
      <source>A safe move</source>
      <translation>Una jugada segura</translation>
    </message>
    <message>
      <source>The game is nearly over. Find the move that leads to the highest score.</source>
      <translation>La partida casi ha terminado. Encuentra la jugada que da más puntos.</translation>
    </message>
    <message>
      <source>A 5 earns no token here.</source>
      <translation>Aquí un 5 no da ninguna ficha.</translation>
    </message>
    <message>
      <source>Get {name}’s {face} played before your next turn.</source>
      <translation>Haz que {name} juegue el {face} antes de tu próximo turno.</translation>
    </message>
    <message>
      <source>You know enough to play one of your cards. Which is it?</source>
      <translation>Sabes lo bastante para jugar una de tus cartas. ¿Cuál es?</translation>
    </message>
    <message>
      <source>Find a safe move: one that leads to no bomb, and loses no card that is needed.</source>
      <translation>Encuentra una jugada segura: que no lleve a una bomba ni pierda una carta necesaria.</translation>
    </message>
    <message>
      <source>That does no harm, but it gets no card played or saved, and another move does.</source>
      <translation>No hace daño, pero no hace jugar ni salva ninguna carta, y otra jugada sí.</translation>
    </message>
    <message>
      <source>That is the move that was made in the game.</source>
      <translation>Esa es la jugada que se hizo en la partida.</translation>
    </message>
    <message>
      <source>It works on this deal, but not on others that look the same to you.</source>
      <translation>Funciona con este reparto, pero no con otros que para ti son iguales.</translation>
    </message>
    <message>
      <source>{name} now plays {other}, and keeps {face}.</source>
      <translation>Ahora {name} juega el {other} y guarda el {face}.</translation>
    </message>
    <message>
      <source>{name} now discards {other}, and keeps {face}.</source>
      <translation>Ahora {name} descarta el {other} y guarda el {face}.</translation>
    </message>
    <message>
      <source>A hint draws no card, so the game lasts longer.</source>
      <translation>Con una pista no se roba, así que la partida dura más.</translation>
    </message>
    <message>
      <source>The team plays {cards}, for {score}.</source>
      <translation>El equipo juega {cards}, y llega a {score}.</translation>
    </message>
    <message>
      <source>The real game went otherwise. {deed}</source>
      <translation>La partida real fue distinta. {deed}</translation>
    </message>
    <message>
      <source>Suppose you tell {name} about {topic} instead.</source>
      <translation>Supón que en su lugar das a {name} la pista «{topic}».</translation>
    </message>
    <message>
      <source>Suppose you make the usual discard instead.</source>
      <translation>Supón que en su lugar haces el descarte habitual.</translation>
    </message>
    <message>
      <source>Suppose you play your {face} instead.</source>
      <translation>Supón que en su lugar juegas tu {face}.</translation>
    </message>
    <message>
      <source>Then too few turns are left to play every card.</source>
      <translation>Entonces no quedan turnos para jugar todas las cartas.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight show that this card can’t fit.</source>
      <translation>Las pistas y las cartas a la vista muestran que esa carta no puede encajar.</translation>
    </message>
    <message>
      <source>That gives up a card that may be needed.</source>
      <translation>Así se pierde una carta que puede hacer falta.</translation>
    </message>
    <message>
      <source>That is a guess. For all that you know, it could be {face}, which doesn’t fit.</source>
      <translation>Eso es adivinar. Por lo que sabes, podría ser el {face}, que no encaja.</translation>
    </message>
    <message>
      <source>Then {name} believes that {face} is {faces}, and may later misplay it or let it go.</source>
      <translation>Entonces {name} cree que el {face} es {faces}, y más tarde puede fallarlo o descartarlo.</translation>
    </message>
    <message>
      <source>Then the third bomb ends the game.</source>
      <translation>Entonces la tercera bomba acaba la partida.</translation>
    </message>
    <message>
      <source>Then the game ends at {score}, without {cards}.</source>
      <translation>Entonces la partida acaba en {score}, sin {cards}.</translation>
    </message>
    <message>
      <source>Then {name} tries {face}, and a bomb explodes.</source>
      <translation>Entonces {name} prueba el {face}, y explota una bomba.</translation>
    </message>
    <message>
      <source>Then {name} discards the last {face}.</source>
      <translation>Entonces {name} descarta el último {face}.</translation>
    </message>
    <message>
      <source>Then {name} discards {face}.</source>
      <translation>Entonces {name} descarta el {face}.</translation>
    </message>
    <message>
      <source>Then {name} is misled about {face}, and may later misplay it.</source>
      <translation>Entonces {name} se confunde con el {face}, y más tarde puede fallarlo.</translation>
    </message>
    <message>
      <source>Then {name} doesn’t play {face}.</source>
      <translation>Entonces {name} no juega el {face}.</translation>
    </message>
    <message>
      <source>That leaves a card unplayed that you could know to fit.</source>
      <translation>Así se queda sin jugar una carta que puedes saber que encaja.</translation>
    </message>
    <message>
      <source>Steady bot</source>
      <translation>Bot básico</translation>
    </message>
    <message>
      <source>Sharp bot</source>
      <translation>Bot experto</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Básico</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Experto</translation>
    </message>
    <message>
      <source>Steady gives plain hints, and suits newcomers.</source>
      <translation>Básico da pistas sencillas y va bien para empezar.</translation>
    </message>
    <message>
      <source>Sharp scores more, with subtler hints.</source>
      <translation>Experto puntúa más, con pistas más sutiles.</translation>
    </message>
    <message>
      <source>a card</source>
      <translation>una carta</translation>
    </message>
    <message>
      <source>The hints and the cards in sight prove that it fits.</source>
      <translation>Las pistas y las cartas a la vista prueban que encaja.</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should fit.</source>
      <translation>Las pistas la señalan como carta para jugar, así que debería encajar.</translation>
    </message>
    <message>
      <source>A hint about another card only makes sense if this one fits.</source>
      <translation>Una pista sobre otra carta solo tiene sentido si esta encaja.</translation>
    </message>
    <message>
      <source>A hint about useless cards only makes sense if this one fits.</source>
      <translation>Una pista sobre cartas inútiles solo tiene sentido si esta encaja.</translation>
    </message>
    <message>
      <source>A teammate’s unexpected discard pointed at this place in the hand.</source>
      <translation>Un descarte inesperado del equipo señaló esta posición de la mano.</translation>
    </message>
    <message>
      <source>It is a guess, but the team can spare a bomb.</source>
      <translation>Es una apuesta, pero el equipo puede permitirse una bomba.</translation>
    </message>
    <message>
      <source>It is meant to get {card} played.</source>
      <translation>La idea es que se juegue {card}.</translation>
    </message>
    <message>
      <source>What it rules out should get {card} played, once that fits.</source>
      <translation>Por eliminación, debería hacer que se juegue {card} cuando encaje.</translation>
    </message>
    <message>
      <source>It points at {card}, so that a card hinted earlier is played before it.</source>
      <translation>Señala {card} para que antes se juegue una carta que ya tenía pista.</translation>
    </message>
    <message>
      <source>It points at {card}, so that a teammate plays a missing card blind.</source>
      <translation>Señala {card} para que alguien juegue a ciegas una carta que falta.</translation>
    </message>
    <message>
      <source>It points at {card}, so that the next player plays their newest unhinted card blind.</source>
      <translation>Señala {card} para que el siguiente juegue a ciegas su carta más nueva sin pista.</translation>
    </message>
    <message>
      <source>It points at useless cards, so that {card} is played blind.</source>
      <translation>Señala cartas inútiles para que se juegue {card} a ciegas.</translation>
    </message>
    <message>
      <source>It saves {card}, which can be played, though that may take a second hint.</source>
      <translation>Salva {card}, que se puede jugar, aunque quizá haga falta otra pista.</translation>
    </message>
    <message>
      <source>It saves {card} from being discarded next.</source>
      <translation>Evita que {card} sea el próximo descarte.</translation>
    </message>
    <message>
      <source>It shows a useless card, to be discarded in place of {card}.</source>
      <translation>Señala una carta inútil, para descartarla en lugar de {card}.</translation>
    </message>
    <message>
      <source>The team will need {card} later, and this hint asks to keep it.</source>
      <translation>El equipo necesitará {card} más tarde, y esta pista pide guardarla.</translation>
    </message>
    <message>
      <source>It marks {card}, which can be played, though that may take a second hint.</source>
      <translation>Marca {card}, que se puede jugar, aunque quizá haga falta otra pista.</translation>
    </message>
    <message>
      <source>It tells more about {card}.</source>
      <translation>Dice más sobre {card}.</translation>
    </message>
    <message>
      <source>It stops {card} from being played by mistake.</source>
      <translation>Evita que se juegue {card} por error.</translation>
    </message>
    <message>
      <source>It tells nothing new, and only passes the turn, since a discard is not wanted now.</source>
      <translation>No dice nada nuevo y solo pasa el turno, porque ahora no conviene descartar.</translation>
    </message>
    <message>
      <source>Going by the hints, this card can never be played, so it is free to lose.</source>
      <translation>Según las pistas, esta carta nunca podrá jugarse, así que se puede perder.</translation>
    </message>
    <message>
      <source>Of the cards with no hint, it has been held longest, so it seems safe to lose.</source>
      <translation>De las cartas sin pistas, es la que más tiempo lleva en la mano, así que parece prescindible.</translation>
    </message>
    <message>
      <source>With no token for a hint, this unexpected discard tells the next player to keep {card}.</source>
      <translation>Sin ficha para una pista, este descarte inesperado le dice al siguiente que guarde {card}.</translation>
    </message>
    <message>
      <source>It wins a token for the next player, who has no card to spare.</source>
      <translation>Gana una ficha para el siguiente, al que no le sobra ninguna carta.</translation>
    </message>
    <message>
      <source>It is meant to get {card} played, which is in the same place of a teammate’s hand.</source>
      <translation>La idea es que se juegue {card}, que está en la misma posición de otra mano.</translation>
    </message>
    <message>
      <source>Of the ways in which the game could end, this one scores most.</source>
      <translation>De las formas en que puede acabar la partida, esta es la que más puntúa.</translation>
    </message>
    <message>
      <source>Of the cards that could go, this one is the least likely to be missed.</source>
      <translation>De las cartas que podrían irse, esta es la que menos se echará en falta.</translation>
    </message>
    <message>
      <source>It would change none of {name}’s plans.</source>
      <translation>No cambiaría los planes de {name}.</translation>
    </message>
    <message>
      <source>This hint only passes the turn, since a discard was not wanted.</source>
      <translation>Esta pista solo pasa el turno, porque no convenía descartar.</translation>
    </message>
    <message>
      <source>This hint means only what it says.</source>
      <translation>Esta pista solo significa lo que dice.</translation>
    </message>
    <message>
      <source>the lit card</source>
      <translation>la carta iluminada</translation>
    </message>
    <message>
      <source>the lit cards</source>
      <translation>las cartas iluminadas</translation>
    </message>
    <message>
      <source>{name} would play it as {faces}.</source>
      <translation>{name} la jugaría como {faces}.</translation>
    </message>
    <message>
      <source>{name} would misplay {cards}, taking it for {faces}.</source>
      <translation>{name} jugaría mal {cards}, creyendo que es {faces}.</translation>
    </message>
    <message>
      <source>{name} would play {cards} blind.</source>
      <translation>{name} jugaría {cards} a ciegas.</translation>
    </message>
    <message>
      <source>{name} would play {cards}.</source>
      <translation>{name} jugaría {cards}.</translation>
    </message>
    <message>
      <source>{name} would no longer play {cards}.</source>
      <translation>{name} ya no jugaría {cards}.</translation>
    </message>
    <message>
      <source>{name} would mistake {cards} for {faces}.</source>
      <translation>{name} confundiría {cards} con {faces}.</translation>
    </message>
    <message>
      <source>{name} would play {cards} later.</source>
      <translation>{name} jugaría {cards} más tarde.</translation>
    </message>
    <message>
      <source>{name} would keep {cards}, unsure whether to play it.</source>
      <translation>{name} guardaría {cards}, sin saber si es para jugar.</translation>
    </message>
    <message>
      <source>{name} would keep {cards}.</source>
      <translation>{name} guardaría {cards}.</translation>
    </message>
    <message>
      <source>{name} would feel free to discard {cards}.</source>
      <translation>{name} vería que puede descartar {cards}.</translation>
    </message>
    <message>
      <source>Earlier hints already ask {name} to play {cards}.</source>
      <translation>Las pistas anteriores ya piden a {name} que juegue {cards}.</translation>
    </message>
    <message>
      <source>{name} would keep {cards} for now.</source>
      <translation>{name} guardaría {cards} por ahora.</translation>
    </message>
    <message>
      <source>It may lead {name} to misplay {cards}, taking it for {faces}.</source>
      <translation>Puede llevar a {name} a jugar mal {cards}, creyendo que es {faces}.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} blind.</source>
      <translation>Le dice a {name} que juegue {cards} a ciegas.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards}.</source>
      <translation>Le dice a {name} que juegue {cards}.</translation>
    </message>
    <message>
      <source>It tells {name} not to play {cards} after all.</source>
      <translation>Le dice a {name} que al final no juegue {cards}.</translation>
    </message>
    <message>
      <source>It may lead {name} to mistake {cards} for {faces}.</source>
      <translation>Puede llevar a {name} a confundir {cards} con {faces}.</translation>
    </message>
    <message>
      <source>It tells {name} to play {cards} later.</source>
      <translation>Le dice a {name} que juegue {cards} más tarde.</translation>
    </message>
    <message>
      <source>It leaves {name} unsure whether to play {cards} or keep it.</source>
      <translation>Deja a {name} sin saber si jugar o guardar {cards}.</translation>
    </message>
    <message>
      <source>It tells {name} to keep {cards}.</source>
      <translation>Le dice a {name} que guarde {cards}.</translation>
    </message>
    <message>
      <source>It tells {name} that it is safe to discard {cards}.</source>
      <translation>Le dice a {name} que puede descartar {cards}.</translation>
    </message>
    <message>
      <source>It reminds {name} to play {cards}.</source>
      <translation>Le recuerda a {name} que juegue {cards}.</translation>
    </message>
    <message>
      <source>It asks no play of {name}, who should keep {cards} for now.</source>
      <translation>No pide jugar a {name}, que por ahora debería guardar {cards}.</translation>
    </message>
    <message>
      <source>{name} may then misplay another card, taking {cards} for {faces}.</source>
      <translation>{name} podría luego jugar mal otra carta, al tomar {cards} por {faces}.</translation>
    </message>
    <message>
      <source>{name} may take a chance, and misplay {cards}.</source>
      <translation>{name} podría arriesgarse y jugar mal {cards}.</translation>
    </message>
    <message>
      <source>{name} can’t be sure of {cards}, but may take a chance.</source>
      <translation>{name} no tiene certeza sobre {cards}, pero podría arriesgarse.</translation>
    </message>
    <message>
      <source>card {places} from the left</source>
      <translation>la carta {places} desde la izquierda</translation>
    </message>
    <message>
      <source>cards {places} from the left</source>
      <translation>las cartas {places} desde la izquierda</translation>
    </message>
    <message>
      <source>Play just one of {cards}: they may be the same card.</source>
      <translation>Juega solo una de {cards}: podrían ser iguales.</translation>
    </message>
    <message>
      <source>Play {cards}.</source>
      <translation>Juega {cards}.</translation>
    </message>
    <message>
      <source>Play {cards}, though no hint has touched it.</source>
      <translation>Juega {cards}, aunque ninguna pista la haya tocado.</translation>
    </message>
    <message>
      <source>Don’t play {cards} after all.</source>
      <translation>Al final no juegues {cards}.</translation>
    </message>
    <message>
      <source>Play {cards} later: another card may have to come first.</source>
      <translation>Juega {cards} más tarde: quizá otra deba ir antes.</translation>
    </message>
    <message>
      <source>Keep {cards} for now: the hint may mean “play it”, or only “keep it”.</source>
      <translation>Guarda {cards} por ahora: la pista puede significar «juégala» o solo «guárdala».</translation>
    </message>
    <message>
      <source>Keep {cards}: it is needed later.</source>
      <translation>Guarda {cards}: hará falta más tarde.</translation>
    </message>
    <message>
      <source>You can discard {cards}.</source>
      <translation>Puedes descartar {cards}.</translation>
    </message>
    <message>
      <source>Keep {cards} for now: this hint asks for no play.</source>
      <translation>Guarda {cards} por ahora: esta pista no pide jugar.</translation>
    </message>
    <message>
      <source>another card</source>
      <translation>otra carta</translation>
    </message>
    <message>
      <source>It should be {faces}.</source>
      <translation>Debería ser {faces}.</translation>
    </message>
    <message>
      <source>{name} should take it for {faces}.</source>
      <translation>{name} debería tomarla por {faces}.</translation>
    </message>
    <message>
      <source>The hints so far make this certain, with no guessing.</source>
      <translation>Con las pistas dadas es seguro, sin adivinar.</translation>
    </message>
    <message>
      <source>A card that a hint picks out alone is meant to be played.</source>
      <translation>Una carta que una pista señala sola es para jugarla.</translation>
    </message>
    <message>
      <source>It was the oldest card with no hint, so it was next to be discarded.</source>
      <translation>Era la carta más antigua sin pista, así que era el próximo descarte.</translation>
    </message>
    <message>
      <source>The hint touched the chop, so that is its focus.</source>
      <translation>La pista tocó el chop, así que ese es su foco.</translation>
    </message>
    <message>
      <source>It is the only card that the hint picked out, so it is the focus.</source>
      <translation>Es la única carta que señaló la pista, así que es el foco.</translation>
    </message>
    <message>
      <source>The focus is the newest card that the hint newly touched.</source>
      <translation>El foco es la carta más nueva que la pista tocó por primera vez.</translation>
    </message>
    <message>
      <source>The hint touched no new card, so the focus is the newest that it touched.</source>
      <translation>La pista no tocó ninguna carta nueva, así que el foco es la más nueva que tocó.</translation>
    </message>
    <message>
      <source>This is a save.</source>
      <translation>Es una pista para salvar.</translation>
    </message>
    <message>
      <source>It may be read as a play hint or a save.</source>
      <translation>Puede leerse como pista de jugar o de salvar.</translation>
    </message>
    <message>
      <source>This is a play hint.</source>
      <translation>Es una pista de jugar.</translation>
    </message>
    <message>
      <source>By good touch, whatever else it touched should be useful later.</source>
      <translation>Por el buen toque, lo demás que tocó debería servir más tarde.</translation>
    </message>
    <message>
      <source>This is a trash push: it newly touches only useless cards, so the next newer one fits.</source>
      <translation>Es un trash push: solo toca por primera vez cartas inútiles, así que la siguiente más nueva encaja.</translation>
    </message>
    <message>
      <source>This is a warning: with no token left, an unexpected discard saves the next player’s chop.</source>
      <translation>Es un aviso: sin fichas, un descarte inesperado salva el chop del siguiente.</translation>
    </message>
    <message>
      <source>This is a positional discard: it calls for the card in the same place of another hand.</source>
      <translation>Es un descarte de posición: pide la carta que está en la misma posición de otra mano.</translation>
    </message>
    <message>
      <source>This is a bluff: the next player’s newest unhinted card fits, but the hinted card is still one away.</source>
      <translation>Es un farol: la carta más nueva sin pista del siguiente encaja, pero a la señalada aún le falta una.</translation>
    </message>
    <message>
      <source>If it is a bluff, that card is another that fits.</source>
      <translation>Si es un farol, esa carta es otra que encaja.</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: your newest unhinted card.</source>
      <translation>Una finesse pide {face}: tu carta más nueva sin pista.</translation>
    </message>
    <message>
      <source>A finesse calls for {face}: {name}’s newest unhinted card.</source>
      <translation>Una finesse pide {face}: la carta más nueva sin pista de {name}.</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of yours that was hinted earlier.</source>
      <translation>Un prompt pide {face}: una carta tuya que ya tenía pista.</translation>
    </message>
    <message>
      <source>A prompt calls for {face}: a card of {name}’s that was hinted earlier.</source>
      <translation>Un prompt pide {face}: una carta de {name} que ya tenía pista.</translation>
    </message>
    <message>
      <source>{name} took it for {faces}.</source>
      <translation>{name} la tomaba por {faces}.</translation>
    </message>
    <message>
      <source>That was wrong.</source>
      <translation>Era un error.</translation>
    </message>
    <message>
      <source>No two players disagreed about a card in this game.</source>
      <translation>En esta partida nadie discrepó sobre ninguna carta.</translation>
    </message>
    <message>
      <source>After turn {turn}, {name} took this card for {faces}, but {hinter} had hinted {face}.</source>
      <translation>Tras el turno {turn}, {name} tomó esta carta por {faces}, pero {hinter} había señalado {face}.</translation>
    </message>
    <message>
      <source>After turn {turn}, {hinter} expected {name} to play {face}, but {name} wasn’t sure that it fits.</source>
      <translation>Tras el turno {turn}, {hinter} esperaba que {name} jugara {face}, pero {name} no sabía si encajaba.</translation>
    </message>
    <message>
      <source>one that fits</source>
      <translation>una que encaja</translation>
    </message>
    <message>
      <source>a useless one</source>
      <translation>una inútil</translation>
    </message>
    <message>
      <source>any of {count} cards</source>
      <translation>cualquiera de {count} cartas</translation>
    </message>
    <message>
      <source>Conventions are agreements about what moves mean. The first says which card you discard when you have nothing better to do.</source>
      <translation>Las convenciones acuerdan qué significan las jugadas. La primera dice qué carta descartas si no tienes nada mejor que hacer.</translation>
    </message>
    <message>
      <source>It is your chop: your oldest card that no hint has touched.</source>
      <translation>Es tu chop: tu carta más antigua sin pista.</translation>
    </message>
    <message>
      <source>The next card is now your chop. {name} knows that, and can step in if it is a card that the team needs.</source>
      <translation>Ahora tu chop es la carta siguiente. {name} lo sabe, y puede intervenir si el equipo la necesita.</translation>
    </message>
    <message>
      <source>A hint has touched your 5, so your chop is the card beside it.</source>
      <translation>Una pista tocó tu 5, así que tu chop es la carta de al lado.</translation>
    </message>
    <message>
      <source>Discard your chop, and your team knows which card to protect.</source>
      <translation>Si descartas tu chop, tu equipo sabe qué carta proteger.</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. So most hints are play hints, which mean “play this card”.</source>
      <translation>No hay fichas para explicar cada carta. Por eso casi todas son pistas de jugar, que dicen «juega esta carta».</translation>
    </message>
    <message>
      <source>You know only that this card is green. Trust {name} that it fits.</source>
      <translation>Solo sabes que es verde. Confía en {name}: encaja.</translation>
    </message>
    <message>
      <source>It was the green 1. One hint was enough to get it played.</source>
      <translation>Era el 1 verde. Bastó una pista para jugarlo.</translation>
    </message>
    <message>
      <source>Now {name}’s green 2 fits. Point at it, and at nothing else.</source>
      <translation>Ahora encaja el 2 verde de {name}. Señala solo esa carta.</translation>
    </message>
    <message>
      <source>{name} knows only “green”, but trusts that you point at a card that fits.</source>
      <translation>{name} solo sabe «verde», pero confía en que señalas una carta que encaja.</translation>
    </message>
    <message>
      <source>No 3 fits yet, so yours must follow {name}’s green 2. Wait a turn.</source>
      <translation>Aún no encaja ningún 3: el tuyo sigue al 2 verde de {name}. Espera.</translation>
    </message>
    <message>
      <source>A play hint may be for a card that will fit soon, after cards that have had their own hints.</source>
      <translation>Una pista de jugar puede señalar una carta que encajará pronto, tras otras que ya tienen su pista.</translation>
    </message>
    <message>
      <source>The green 2 is on its stack, so your 3 fits now.</source>
      <translation>El 2 verde ya está jugado, así que tu 3 encaja.</translation>
    </message>
    <message>
      <source>A play hint means “play this card as soon as it fits”.</source>
      <translation>Una pista de jugar dice «juégala en cuanto encaje».</translation>
    </message>
    <message>
      <source>A hint may touch several cards, but it is about only one of them. That card is its focus.</source>
      <translation>Una pista puede tocar varias cartas, pero solo trata de una. Esa carta es su foco.</translation>
    </message>
    <message>
      <source>“Green” touched two cards. The hint is about the newer one, on the left.</source>
      <translation>«Verde» tocó dos cartas. Se refiere a la más nueva, a la izquierda.</translation>
    </message>
    <message>
      <source>It was the green 1. There is one exception: if a hint touches the chop, the chop is its focus.</source>
      <translation>Era el 1 verde. Hay una excepción: si una pista toca el chop, el foco es el chop.</translation>
    </message>
    <message>
      <source>{name} has two green cards. The one that fits is the chop.</source>
      <translation>{name} tiene dos cartas verdes. La que encaja es el chop.</translation>
    </message>
    <message>
      <source>The hint touched the chop, so {name} will play that card and keep the newer one.</source>
      <translation>La pista tocó el chop, así que {name} jugará esa carta y guardará la más nueva.</translation>
    </message>
    <message>
      <source>The focus is the chop, or else the newest card newly touched.</source>
      <translation>El foco es el chop o, si no, la más nueva recién tocada.</translation>
    </message>
    <message>
      <source>Good touch is a promise: your hints touch only cards that the team still needs, and only one copy of each.</source>
      <translation>El buen toque es una promesa: tus pistas solo tocan cartas que el equipo aún necesita, y una sola copia de cada una.</translation>
    </message>
    <message>
      <source>“1s” touched two cards. Start with the focus, the newer one.</source>
      <translation>«1» tocó dos cartas. Empieza por el foco, la más nueva.</translation>
    </message>
    <message>
      <source>It was the blue 1. Could your other 1 be blue too? No: {name} would not have touched both copies.</source>
      <translation>Era el 1 azul. ¿Puede tu otro 1 ser azul también? No: {name} no habría tocado las dos copias.</translation>
    </message>
    <message>
      <source>So your other 1 fits, and needs no second hint.</source>
      <translation>Así que tu otro 1 encaja, sin necesidad de otra pista.</translation>
    </message>
    <message>
      <source>It was the red 1. One hint got two cards played, because you could trust both.</source>
      <translation>Era el 1 rojo. Una pista hizo jugar dos cartas, porque podías fiarte de ambas.</translation>
    </message>
    <message>
      <source>{name}’s red 2 fits. But “red” would also touch this red 1, which is useless now.</source>
      <translation>El 2 rojo de {name} encaja. Pero «rojo» tocaría también este 1 rojo, que ya es inútil.</translation>
    </message>
    <message>
      <source>Keep the promise, and point at the red 2 by its number.</source>
      <translation>Cumple la promesa: señala el 2 rojo por su número.</translation>
    </message>
    <message>
      <source>{name} will play the 2. The red 1 stays untouched, and will be discarded in time.</source>
      <translation>{name} jugará el 2. El 1 rojo sigue sin pista, y acabará descartado.</translation>
    </message>
    <message>
      <source>Touch only useful cards, and keep those that hints touch.</source>
      <translation>Toca solo cartas útiles, y guarda las que te toquen.</translation>
    </message>
    <message>
      <source>A hint on the chop may be a save, which means “keep this card”. Watch {name}’s chop, on the right.</source>
      <translation>Una pista sobre el chop puede ser para salvarlo: «guarda esta carta». Mira el chop de {name}, a la derecha.</translation>
    </message>
    <message>
      <source>{name}’s chop is now the only white 5. Save it by its number.</source>
      <translation>El chop de {name} es el único 5 blanco. Sálvalo por su número.</translation>
    </message>
    <message>
      <source>No 5 fits, so {name} will just keep it. A red 3 is lost, so the other red 3 is a last copy too.</source>
      <translation>Ningún 5 encaja, así que {name} lo guardará. Se perdió un 3 rojo, así que el otro también es última copia.</translation>
    </message>
    <message>
      <source>“3s” touched your chop, and no 3 fits. So it means “keep these”: your chop may be the last red 3.</source>
      <translation>«3» tocó tu chop y ningún 3 encaja. Significa «guárdalas»: tu chop puede ser el último 3 rojo.</translation>
    </message>
    <message>
      <source>Don’t play a 3. Your chop has moved to the next unhinted card.</source>
      <translation>No juegues un 3. Tu chop pasa a la siguiente carta sin pista.</translation>
    </message>
    <message>
      <source>A 2 is worth saving even if it is not a last copy, because its stack can’t grow without one.</source>
      <translation>Vale la pena salvar un 2 aunque no sea la última copia, porque sin él su pila no crece.</translation>
    </message>
    <message>
      <source>{name}’s chop is a 2. Say its number: “blue” would mean “play it”.</source>
      <translation>El chop de {name} es un 2. Di su número: «azul» diría «juégala».</translation>
    </message>
    <message>
      <source>If a hint on your chop could be a save, keep the card.</source>
      <translation>Si una pista sobre tu chop puede ser para salvarlo, guárdalo.</translation>
    </message>
    <message>
      <source>A prompt gets two cards played with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>Un prompt hace jugar dos cartas con una pista. Tienes un 2 salvado antes, y ahora juega {other}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3, but it needs the red 2 first. You see no red 2, so you must hold it.</source>
      <translation>{other} pidió a {name} jugar el 3 rojo, pero antes falta el 2 rojo. No ves ninguno, así que lo tienes tú.</translation>
    </message>
    <message>
      <source>A prompt means your newest hinted card that could be the red 2.</source>
      <translation>Es tu carta con pista más nueva que pueda ser el 2 rojo.</translation>
    </message>
    <message>
      <source>It was the red 2, though nobody told you its colour. Now {name}’s red 3 fits.</source>
      <translation>Era el 2 rojo, aunque nadie te dijo su color. Ahora encaja el 3 rojo de {name}.</translation>
    </message>
    <message>
      <source>{name}’s hinted 2 is green, and {other} holds the green 3.</source>
      <translation>El 2 señalado de {name} es verde, y {other} tiene el 3 verde.</translation>
    </message>
    <message>
      <source>{name} sees that the green 3 needs a green 2, and will reason just as you did.</source>
      <translation>{name} ve que el 3 verde necesita un 2 verde, y razonará igual que tú.</translation>
    </message>
    <message>
      <source>When a card is missing, look among your hinted cards first.</source>
      <translation>Si falta una carta, busca primero entre las que tienen pista.</translation>
    </message>
    <message>
      <source>A finesse gets a card played that no hint has touched. {other} moves first, then you, then {name}.</source>
      <translation>Una finesse hace jugar una carta que ninguna pista ha tocado. Primero juega {other}, luego tú y luego {name}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 2, but it needs the red 1 first. You see no red 1, so you must hold it.</source>
      <translation>{other} pidió a {name} jugar el 2 rojo, pero falta el 1 rojo. No ves ninguno, así que lo tienes tú.</translation>
    </message>
    <message>
      <source>You have no hinted card, so it is your newest unhinted one.</source>
      <translation>No tienes cartas con pista, así que es la más nueva sin pista.</translation>
    </message>
    <message>
      <source>It was the red 1, played with no hint of its own. Now {name}’s red 2 fits.</source>
      <translation>Era el 1 rojo, jugado sin pista propia. Ahora encaja el 2 rojo de {name}.</translation>
    </message>
    <message>
      <source>{name}’s newest card is the green 1, and {other} holds the green 2.</source>
      <translation>La carta más nueva de {name} es el 1 verde, y {other} tiene el 2 verde.</translation>
    </message>
    <message>
      <source>{name} sees that the green 2 needs a green 1, and will reason just as you did.</source>
      <translation>{name} ve que el 2 verde necesita un 1 verde, y razonará igual que tú.</translation>
    </message>
    <message>
      <source>With no card to prompt, play your newest unhinted card.</source>
      <translation>Si no cabe un prompt, juega tu carta más nueva sin pista.</translation>
    </message>
    <message>
      <source>In a reverse finesse, the missing card is held by someone who moves after the player who gets the hint.</source>
      <translation>En una finesse inversa, la carta que falta la tiene alguien que juega después de quien recibe la pista.</translation>
    </message>
    <message>
      <source>Your red card looks like the red 1. But {name}’s newest card is a red 1, so yours may be the red 2.</source>
      <translation>Tu carta roja parece el 1 rojo. Pero la más nueva de {name} es un 1 rojo, así que la tuya puede ser el 2.</translation>
    </message>
    <message>
      <source>Don’t play it yet. Wait one round, and see what {name} does.</source>
      <translation>No la juegues aún. Espera una ronda a ver qué hace {name}.</translation>
    </message>
    <message>
      <source>If {name} plays the red 1, you hold the red 2. If not, you hold a red 1 yourself.</source>
      <translation>Si {name} juega el 1 rojo, tienes el 2 rojo. Si no, tienes un 1 rojo.</translation>
    </message>
    <message>
      <source>{name} played the red 1 with no hint, so yours is the red 2.</source>
      <translation>{name} jugó el 1 rojo sin pista, así que la tuya es el 2 rojo.</translation>
    </message>
    <message>
      <source>Before you play, look at your teammates’ newest cards.</source>
      <translation>Antes de jugar, mira las cartas más nuevas de los demás.</translation>
    </message>
    <message>
      <source>A bluff looks like a finesse, but gets some other card played. It works only on the very next player.</source>
      <translation>Un farol parece una finesse, pero hace jugar otra carta. Solo funciona con el jugador siguiente.</translation>
    </message>
    <message>
      <source>{name}’s red 2 needs a red 1. Answer at once, as for a finesse.</source>
      <translation>Al 2 rojo de {name} le falta el 1. Responde ya, como a una finesse.</translation>
    </message>
    <message>
      <source>It was the blue 1: a bluff! It fitted all the same. {name} sees that it was not red, and so keeps the red 2.</source>
      <translation>Era el 1 azul: ¡un farol! Encajó igualmente. {name} ve que no era roja, y guarda el 2 rojo.</translation>
    </message>
    <message>
      <source>Now {name} points at a white card of yours. {other} moves before you, so watch {other}’s newest card.</source>
      <translation>Ahora {name} señala una carta blanca tuya. {other} juega antes que tú: mira su carta más nueva.</translation>
    </message>
    <message>
      <source>{other} answered with a yellow 1, so this was a bluff too. Your card is one away from fitting: keep your white 2.</source>
      <translation>{other} respondió con un 1 amarillo: otro farol. Tu carta está a un paso de encajar, así que guarda tu 2 blanco.</translation>
    </message>
    <message>
      <source>{name}’s newest card fits, and {other}’s blue 3 is one away.</source>
      <translation>La más nueva de {name} encaja, y el 3 azul de {other} está a un paso.</translation>
    </message>
    <message>
      <source>{name} will play it, expecting the blue 2. {other} will see that it is not blue, and keep the blue 3.</source>
      <translation>{name} la jugará esperando el 2 azul. {other} verá que no es azul, y guardará el 3 azul.</translation>
    </message>
    <message>
      <source>If the answer is not the missing card, keep the hinted card.</source>
      <translation>Si no sale la carta que falta, guarda la señalada.</translation>
    </message>
    <message>
      <source>A layered call asks for several cards with one hint. You hold a 2 that was saved earlier, and {other} moves next.</source>
      <translation>Una cadena pide varias cartas con una pista. Tienes un 2 salvado antes, y ahora juega {other}.</translation>
    </message>
    <message>
      <source>{other} told {name} to play the red 3. It needs the red 1 and the red 2, and you see neither. So you hold both.</source>
      <translation>{other} pidió a {name} jugar el 3 rojo. Faltan el 1 y el 2 rojos, y no ves ninguno. Así que tienes los dos.</translation>
    </message>
    <message>
      <source>Your hinted 2 can’t be the red 1, so start with a finesse.</source>
      <translation>Tu 2 no puede ser el 1 rojo, así que empieza con una finesse.</translation>
    </message>
    <message>
      <source>It was the red 1. {name} can see your red 2, and will wait for it.</source>
      <translation>Era el 1 rojo. {name} ve tu 2 rojo, y lo esperará.</translation>
    </message>
    <message>
      <source>Your hinted 2 can be the red 2, so go on with a prompt.</source>
      <translation>Tu 2 puede ser el 2 rojo, así que sigue con un prompt.</translation>
    </message>
    <message>
      <source>Now {name}’s red 3 fits. That makes three cards for one hint.</source>
      <translation>Ahora encaja el 3 rojo de {name}. Son tres cartas con una pista.</translation>
    </message>
    <message>
      <source>One hint may hold several prompts, but only one finesse.</source>
      <translation>Una pista admite varios prompts, pero solo una finesse.</translation>
    </message>
    <message>
      <source>With no token left, a discard can warn a teammate. {name} knows that this blue 1 fits, so you expect a play.</source>
      <translation>Sin fichas, un descarte puede servir de aviso. {name} sabe que este 1 azul encaja, así que esperas que lo juegue.</translation>
    </message>
    <message>
      <source>{name} discarded instead. That is a warning: your chop is needed, and there was no token to save it with.</source>
      <translation>{name} descartó en su lugar. Es un aviso: tu chop hace falta, y no había ficha para salvarlo.</translation>
    </message>
    <message>
      <source>Keep that card from now on. The next one is your new chop.</source>
      <translation>Guarda esa carta desde ahora. La siguiente es tu nuevo chop.</translation>
    </message>
    <message>
      <source>The card that you kept has no mark, so you must remember it. Now let’s skip three turns.</source>
      <translation>La carta que guardaste no lleva marca, así que recuérdala. Ahora saltemos tres turnos.</translation>
    </message>
    <message>
      <source>The tokens are gone again, and {name}’s chop is the only yellow 5. Everyone knows that your yellow card fits.</source>
      <translation>Otra vez no hay fichas, y el chop de {name} es el único 5 amarillo. Todos saben que tu carta amarilla encaja.</translation>
    </message>
    <message>
      <source>Don’t play it. Discard your chop instead, to warn {name}.</source>
      <translation>No la juegues. Descarta tu chop para avisar a {name}.</translation>
    </message>
    <message>
      <source>{name} expected a play, and so will keep the yellow 5 and discard the card beside it.</source>
      <translation>{name} esperaba que jugaras, así que guardará el 5 amarillo y descartará la de al lado.</translation>
    </message>
    <message>
      <source>With no token, an unexpected discard means “keep your chop”.</source>
      <translation>Sin fichas, un descarte inesperado dice «guarda tu chop».</translation>
    </message>
    <message>
      <source>A trash push is a hint about a card that is plainly useless. Every stack has its 1, so all other 1s are useless.</source>
      <translation>Un trash push es una pista sobre una carta claramente inútil. Cada pila tiene su 1, así que los demás 1 son inútiles.</translation>
    </message>
    <message>
      <source>{name} spent a token on a 1 that you would have discarded anyway. The hint must be about another card.</source>
      <translation>{name} gastó una ficha en un 1 que ibas a descartar de todos modos. La pista debe tratar de otra carta.</translation>
    </message>
    <message>
      <source>It means: play the next unhinted card to the left of the 1.</source>
      <translation>Significa: juega la siguiente sin pista a la izquierda del 1.</translation>
    </message>
    <message>
      <source>It was the green 2. A trash push can reach a card that is hard to point at.</source>
      <translation>Era el 2 verde. Un trash push llega a cartas difíciles de señalar.</translation>
    </message>
    <message>
      <source>{name}’s blue 2 fits. But the focus of “blue” would be the blue 4, and that of “2s” the useless green 2.</source>
      <translation>El 2 azul de {name} encaja. Pero el foco de «azul» sería el 4 azul, y el de «2», el 2 verde inútil.</translation>
    </message>
    <message>
      <source>Push it instead, with a hint about the useless 1 on its right.</source>
      <translation>Usa un trash push: señala el 1 inútil de su derecha.</translation>
    </message>
    <message>
      <source>{name} knows that every 1 is useless, and will play the card beside it.</source>
      <translation>{name} sabe que todo 1 es inútil, y jugará la carta de al lado.</translation>
    </message>
    <message>
      <source>A hint about a useless card means “play the one on its left”.</source>
      <translation>Señalar una carta inútil dice «juega la de su izquierda».</translation>
    </message>
    <message>
      <source>This game is nearly over. Once the deck is down to six cards, a discard can point at a card, and it costs no token.</source>
      <translation>La partida casi ha terminado. Con seis cartas o menos en el mazo, un descarte puede señalar una carta sin gastar ficha.</translation>
    </message>
    <message>
      <source>You expect {name} to discard the chop, on the right. But {name} is about to discard this card, the leftmost.</source>
      <translation>Esperas que {name} descarte el chop, a la derecha. Pero va a descartar esta carta, la del extremo izquierdo.</translation>
    </message>
    <message>
      <source>It means: play the card in the same place of your own hand.</source>
      <translation>Significa: juega la carta del mismo lugar de tu mano.</translation>
    </message>
    <message>
      <source>It was the blue 5. Your other cards are useless, so you can spare any of them to point with.</source>
      <translation>Era el 5 azul. Tus otras cartas son inútiles, así que puedes señalar con cualquiera.</translation>
    </message>
    <message>
      <source>{name}’s yellow 5 fits, and it is second from the left.</source>
      <translation>El 5 amarillo de {name} encaja, y es la segunda por la izquierda.</translation>
    </message>
    <message>
      <source>That was not your chop, so {name} will play the card in the same place.</source>
      <translation>No era tu chop, así que {name} jugará la carta del mismo lugar.</translation>
    </message>
    <message>
      <source>Near the end, an unexpected discard points at a place.</source>
      <translation>Al final, un descarte inesperado señala un lugar.</translation>
    </message>
    <message>
      <source>On hanab.live, this is called “{term}”.</source>
      <translation>En hanab.live se llama «{term}».</translation>
    </message>
    <message>
      <source>The chop</source>
      <translation>El chop</translation>
    </message>
    <message>
      <source>Your chop is your oldest card that no hint has touched. With nothing better to do, discard a card that you know is useless, or else your chop.</source>
      <translation>Tu chop es tu carta más antigua que ninguna pista ha tocado. Si no hay nada mejor que hacer, descarta una carta que sepas inútil o, si no, tu chop.</translation>
    </message>
    <message>
      <source>Play hints</source>
      <translation>Pistas de jugar</translation>
    </message>
    <message>
      <source>A hint usually means “play this card”. The card fits now, or it will after cards that are already due to be played.</source>
      <translation>Una pista suele decir «juega esta carta». La carta encaja ahora, o encajará tras otras que ya se van a jugar.</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Foco</translation>
    </message>
    <message>
      <source>A hint is about one card. That is your chop if the hint touches it, or else the newest card that it touches for the first time.</source>
      <translation>Una pista trata de una carta: tu chop si lo toca o, si no, la más nueva que toca por primera vez.</translation>
    </message>
    <message>
      <source>Good touch</source>
      <translation>Buen toque</translation>
    </message>
    <message>
      <source>Hints touch only cards that the team still needs, and only one copy of each. So keep your hinted cards until they fit.</source>
      <translation>Las pistas solo tocan cartas que el equipo aún necesita, y una sola copia de cada una. Guarda tus cartas con pista hasta que encajen.</translation>
    </message>
    <message>
      <source>Saves</source>
      <translation>Salvar</translation>
    </message>
    <message>
      <source>A hint on your chop may just mean “keep it”, so wait until you know more. It saves a last copy. A 2 or a 5 is saved by its number. After the first turn, a number hint given with all 8 tokens may save any useful card.</source>
      <translation>Una pista sobre tu chop puede decir solo «guárdala», así que espera a saber más. Salva una última copia o, por su número, un 2 o un 5. Tras el primer turno, una pista de número dada con las 8 fichas puede salvar cualquier carta útil.</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Prompts</translation>
    </message>
    <message>
      <source>A teammate gets a play hint for a card that doesn’t fit yet. If nobody else can supply the missing card, you hold it. Play your newest hinted card that could be it.</source>
      <translation>Un compañero recibe una pista de jugar para una carta que aún no encaja. Si nadie más puede aportar la que falta, la tienes tú. Juega tu carta con pista más nueva que pueda serlo.</translation>
    </message>
    <message>
      <source>Finesses</source>
      <translation>Finesses</translation>
    </message>
    <message>
      <source>If none of your hinted cards could be the missing card, play your newest unhinted card.</source>
      <translation>Si ninguna de tus cartas con pista puede ser la que falta, juega tu carta más nueva sin pista.</translation>
    </message>
    <message>
      <source>Reverse finesses</source>
      <translation>Finesses inversas</translation>
    </message>
    <message>
      <source>Your hinted card may be meant to follow the newest unhinted card of someone who moves after you. If so, wait one round to see whether they play it.</source>
      <translation>Tu carta señalada puede ir tras la más nueva sin pista de alguien que juega después de ti. En ese caso, espera una ronda a ver si la juega.</translation>
    </message>
    <message>
      <source>Bluffs</source>
      <translation>Faroles</translation>
    </message>
    <message>
      <source>When the very next player answers a finesse, their card may turn out to be some other card that fits. The hinted card is then still one away from fitting, so keep it.</source>
      <translation>Cuando el jugador siguiente responde a una finesse, su carta puede resultar ser otra que encaja. La carta señalada sigue entonces a un paso de encajar: guárdala.</translation>
    </message>
    <message>
      <source>Layered calls</source>
      <translation>Cadenas</translation>
    </message>
    <message>
      <source>One hint may ask for several missing cards, which are played in order. Any number of them may be prompts, but only one may be a finesse.</source>
      <translation>Una pista puede pedir varias cartas que faltan, que se juegan en orden. Puede haber varios prompts, pero solo una finesse.</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>Avisos</translation>
    </message>
    <message>
      <source>With no token left, an unexpected discard tells the next player to keep their chop from now on. It is unexpected if its player had a card to play, or a safer card to discard. Warnings end when the deck is down to three cards.</source>
      <translation>Sin fichas, un descarte inesperado le dice al siguiente que guarde su chop desde ahora. Es inesperado si había una carta que jugar o una más segura que descartar. Con tres cartas o menos en el mazo ya no hay avisos.</translation>
    </message>
    <message>
      <source>Trash pushes</source>
      <translation>Trash push</translation>
    </message>
    <message>
      <source>If a hint newly touches only cards that are plainly useless, play the next unhinted card to the left of its focus. If there is none, start again from the right.</source>
      <translation>Si una pista solo toca por primera vez cartas claramente inútiles, juega la siguiente carta sin pista a la izquierda de su foco. Si no la hay, sigue desde la derecha.</translation>
    </message>
    <message>
      <source>Positional discards</source>
      <translation>Descartes de posición</translation>
    </message>
    <message>
      <source>Once the deck is down to six cards, discarding an unexpected unhinted card means “play the card in the same place of your hand”. It is meant for you unless someone who moves after you has a card there that fits.</source>
      <translation>Con seis cartas o menos en el mazo, descartar una carta inesperada sin pista dice «juega la carta del mismo lugar de tu mano». Va por ti, salvo que alguien que juega después tenga ahí una carta que encaje.</translation>
    </message>
    <message>
      <source>Today’s deal</source>
      <translation>Reparto del día</translation>
    </message>
    <message>
      <source>Deal of {date}</source>
      <translation>Reparto del {date}</translation>
    </message>
    <message>
      <source>First day of a run</source>
      <translation>Primer día de una racha</translation>
    </message>
    <message>
      <source>{count} days in a row</source>
      <translation>{count} días seguidos</translation>
    </message>
    <message>
      <source>Start a run of days</source>
      <translation>Empieza una racha</translation>
    </message>
    <message>
      <source>{score} of {perfect}</source>
      <translation>{score} de {perfect}</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <source>Only watched</source>
      <translation>Solo has mirado</translation>
    </message>
    <message>
      <source>The bots scored {score}</source>
      <translation>Los bots lograron {score}</translation>
    </message>
    <message>
      <source>Make it {count} days in a row</source>
      <translation>A por {count} días seguidos</translation>
    </message>
    <message>
      <source>The same cards for everyone</source>
      <translation>Las mismas cartas para todos</translation>
    </message>
    <message>
      <source>Your first try has no score yet. If you deal these cards again, it never gets one.</source>
      <translation>Tu primer intento aún no tiene puntuación. Si repartes estas cartas otra vez, ya no la tendrá.</translation>
    </message>
    <message>
      <source>You have had your first try, so this is practice. A table of another size has a new deal.</source>
      <translation>Ya has hecho tu primer intento, así que esto es práctica. Una mesa de otro tamaño tiene otro reparto.</translation>
    </message>
    <message>
      <source>Every table of {count} gets the same cards, and can reach 25.</source>
      <translation>Cada mesa de {count} recibe las mismas cartas y puede llegar a 25.</translation>
    </message>
    <message>
      <source>Only your first try counts, even if you give up or only watch.</source>
      <translation>Solo cuenta tu primer intento, aunque te rindas o solo mires.</translation>
    </message>
    <message>
      <source>{names} has seen this deal already.</source>
      <translation>{names} ya ha visto este reparto.</translation>
    </message>
    <message>
      <source>{names} have seen this deal already.</source>
      <translation>{names} ya han visto este reparto.</translation>
    </message>
    <message>
      <source>{count} players</source>
      <translation>{count} jugadores</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Fireworks</translation>
    </message>
    <message>
      <source>With a stand-in for some moves</source>
      <translation>Con un sustituto en algunas jugadas</translation>
    </message>
    <message>
      <source>{text} ({detail})</source>
      <translation>{text} ({detail})</translation>
    </message>
    <message>
      <source>{count} suits</source>
      <translation>{count} colores</translation>
    </message>
    <message>
      <source>Special mix</source>
      <translation>Mezcla especial</translation>
    </message>
    <message>
      <source>Valentine mix</source>
      <translation>Mezcla de San Valentín</translation>
    </message>
    <message>
      <source>On hanab.live: {name}</source>
      <translation>En hanab.live: {name}</translation>
    </message>
    <message>
      <source>Every colour touches {suits}.</source>
      <translation>Todo color toca {suits}.</translation>
    </message>
    <message>
      <source>Every number touches {suits}.</source>
      <translation>Todo número toca {suits}.</translation>
    </message>
    <message>
      <source>No colour touches {suits}.</source>
      <translation>Ningún color toca {suits}.</translation>
    </message>
    <message>
      <source>No number touches {suits}.</source>
      <translation>Ningún número toca {suits}.</translation>
    </message>
    <message>
      <source>One of each card in {suits}.</source>
      <translation>Una sola copia por carta en {suits}.</translation>
    </message>
    <message>
      <source>Every colour hint touches it.</source>
      <translation>Toda pista de color lo toca.</translation>
    </message>
    <message>
      <source>No colour hint touches it.</source>
      <translation>Ninguna pista de color lo toca.</translation>
    </message>
    <message>
      <source>Every number hint touches it.</source>
      <translation>Toda pista de número lo toca.</translation>
    </message>
    <message>
      <source>No number hint touches it.</source>
      <translation>Ninguna pista de número lo toca.</translation>
    </message>
    <message>
      <source>There is only one of each card.</source>
      <translation>Solo hay una copia de cada carta.</translation>
    </message>
    <message>
      <source>Plain suits, and a perfect score of {most}.</source>
      <translation>Colores normales, con un máximo de {most} puntos.</translation>
    </message>
    <message>
      <source>A shorter game, with fewer cards to spare.</source>
      <translation>Una partida más corta, con menos cartas de sobra.</translation>
    </message>
    <message>
      <source>Every colour touches a wildcard, so red may not mean red.</source>
      <translation>Todo color toca los comodines: rojo no siempre es rojo.</translation>
    </message>
    <message>
      <source>No colour touches glass: only numbers point it out.</source>
      <translation>Ningún color toca el cristal: solo lo señalan los números.</translation>
    </message>
    <message>
      <source>Every number touches pink, so a 3 may not be a 3.</source>
      <translation>Todo número toca el rosa: un 3 no siempre es un 3.</translation>
    </message>
    <message>
      <source>No number touches brown: only its colour points it out.</source>
      <translation>Ningún número toca el marrón: solo lo señala su color.</translation>
    </message>
    <message>
      <source>Every black card is the only one of its kind.</source>
      <translation>Cada carta negra es única.</translation>
    </message>
    <message>
      <source>Every hint touches omni, whether you like it or not.</source>
      <translation>Toda pista toca el omni, quieras o no.</translation>
    </message>
    <message>
      <source>Neither colours nor numbers can be taken at their word.</source>
      <translation>Ni colores ni números pueden tomarse al pie de la letra.</translation>
    </message>
    <message>
      <source>You have mastered it, with a best of {best}.</source>
      <translation>Dominada, con un récord de {best}.</translation>
    </message>
    <message>
      <source>Your best is {best}. Score {score} to master it.</source>
      <translation>Tu récord es {best}. Consigue {score} para dominarla.</translation>
    </message>
    <message>
      <source>Score {score} to master it.</source>
      <translation>Consigue {score} para dominarla.</translation>
    </message>
    <message>
      <source>Usual hands</source>
      <translation>Manos normales</translation>
    </message>
    <message>
      <source>Smaller hands</source>
      <translation>Manos menores</translation>
    </message>
    <message>
      <source>Larger hands</source>
      <translation>Manos mayores</translation>
    </message>
    <message>
      <source>Each hand has one card fewer</source>
      <translation>Cada mano tiene una carta menos</translation>
    </message>
    <message>
      <source>Each hand has one card more</source>
      <translation>Cada mano tiene una carta más</translation>
    </message>
    <message>
      <source>{name} took over from {other}.</source>
      <translation>{name} ha sustituido a {other}.</translation>
    </message>
    <message>
      <source>A bot plays for {name}.</source>
      <translation>Un bot juega por {name}.</translation>
    </message>
    <message>
      <source>{name} plays again.</source>
      <translation>{name} vuelve a jugar.</translation>
    </message>
    <message>
      <source>Time ran out, so a bot made the move.</source>
      <translation>Se acabó el tiempo y jugó un bot.</translation>
    </message>
    <message>
      <source>{name} has arrived.</source>
      <translation>{name} ha llegado.</translation>
    </message>
    <message>
      <source>{name} has left.</source>
      <translation>{name} se ha ido.</translation>
    </message>
    <message>
      <source>{name} lost the connection.</source>
      <translation>{name} ha perdido la conexión.</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <translation>{name} ha vuelto.</translation>
    </message>
    <message>
      <source>{name} is the host now, and that computer holds the deck.</source>
      <translation>Ahora {name} es el anfitrión, y su ordenador guarda el mazo.</translation>
    </message>
    <message>
      <source>You took a move back.</source>
      <translation>Has deshecho una jugada.</translation>
    </message>
    <message>
      <source>{name} took a move back.</source>
      <translation>{name} ha deshecho una jugada.</translation>
    </message>
    <message>
      <source>The bot’s move after it goes too.</source>
      <translation>También se deshace la jugada siguiente del bot.</translation>
    </message>
    <message>
      <source>{count} bots’ moves go too.</source>
      <translation>También se deshacen {count} jugadas de los bots.</translation>
    </message>
    <message>
      <source>You now know one of your own cards.</source>
      <translation>Ahora conoces una de tus cartas.</translation>
    </message>
    <message>
      <source>{names} now knows one of their own cards.</source>
      <translation>{names} conoce ahora una de sus cartas.</translation>
    </message>
    <message>
      <source>{names} now each know one of their own cards.</source>
      <translation>{names} conocen ahora una de sus cartas.</translation>
    </message>
    <message>
      <source>You have already heard a hint.</source>
      <translation>Ya has oído una pista.</translation>
    </message>
    <message>
      <source>A hint has already been heard by {names}.</source>
      <translation>Ya se ha dado una pista a {names}.</translation>
    </message>
    <message>
      <source>The deck’s next card has been seen.</source>
      <translation>Ya se ha visto la siguiente carta del mazo.</translation>
    </message>
    <message>
      <source>The deck’s next {count} cards have been seen.</source>
      <translation>Ya se han visto las siguientes {count} cartas del mazo.</translation>
    </message>
    <message>
      <source>You have paused the game. A move resumes it too.</source>
      <translation>Has pausado la partida. Una jugada también la reanuda.</translation>
    </message>
    <message>
      <source>{name} has paused the game. A move resumes it too.</source>
      <translation>{name} ha pausado la partida. Una jugada también la reanuda.</translation>
    </message>
    <message>
      <source>That hand has been face up at the computer where {name} sits, so they may know its cards.</source>
      <translation>Esa mano ha estado a la vista en el ordenador donde se sienta {name}, así que puede conocer sus cartas.</translation>
    </message>
    <message>
      <source>bot</source>
      <translation>bot</translation>
    </message>
    <message>
      <source>you</source>
      <translation>tú</translation>
    </message>
    <message>
      <source>with {name}</source>
      <translation>con {name}</translation>
    </message>
    <message>
      <source>host</source>
      <translation>anfitrión</translation>
    </message>
    <message>
      <source>a bot stands in</source>
      <translation>le sustituye un bot</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>mirando</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>esperando</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>descansa</translation>
    </message>
    <message>
      <source>in the lesson</source>
      <translation>en la lección</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>a punto</translation>
    </message>
    <message>
      <source>away</source>
      <translation>ausente</translation>
    </message>
    <message>
      <source>Waiting for those who are away: {names}.</source>
      <translation>Esperando a los ausentes: {names}.</translation>
    </message>
    <message>
      <source>A game needs at least two players.</source>
      <translation>Hacen falta al menos dos jugadores.</translation>
    </message>
    <message>
      <source>The table has no room for anyone else.</source>
      <translation>En la mesa no cabe nadie más.</translation>
    </message>
    <message>
      <source>That player has only just been nudged.</source>
      <translation>Ya se ha avisado a esa persona hace un momento.</translation>
    </message>
    <message>
      <source>That can’t be done now.</source>
      <translation>Ahora no se puede hacer eso.</translation>
    </message>
    <message>
      <source>Still in the lesson: {names}.</source>
      <translation>Aún en la lección: {names}.</translation>
    </message>
    <message>
      <source>Not ready yet: {names}.</source>
      <translation>Faltan: {names}.</translation>
    </message>
    <message>
      <source>Everyone else is ready.</source>
      <translation>Los demás están listos.</translation>
    </message>
    <message>
      <source>Everyone is ready.</source>
      <translation>Todos están a punto.</translation>
    </message>
    <message>
      <source>Tonight’s scores: {scores}</source>
      <translation>Puntuaciones de esta noche: {scores}</translation>
    </message>
    <message>
      <source>, </source>
      <translation>, </translation>
    </message>
    <message>
      <source>{names} ({mode}): {score} of {perfect} after {turns}. {ending}</source>
      <translation>{names} ({mode}): {score} de {perfect} tras {turns}. {ending}</translation>
    </message>
    <message>
      <source>{count} turn</source>
      <translation>{count} turno</translation>
    </message>
    <message>
      <source>{count} turns</source>
      <translation>{count} turnos</translation>
    </message>
    <message>
      <source>Line {line}, column {column}</source>
      <translation>Línea {line}, columna {column}</translation>
    </message>
    <message>
      <source>Turn {turn}</source>
      <translation>Turno {turn}</translation>
    </message>
    <message>
      <source>Turn {turn}, at {keys}</source>
      <translation>Turno {turn}, en {keys}</translation>
    </message>
    <message>
      <source>At {keys}</source>
      <translation>En {keys}</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}: {cause}</translation>
    </message>
    <message>
      <source>the file can't be read ({reason}).</source>
      <translation>no se puede leer el archivo ({reason}).</translation>
    </message>
    <message>
      <source>the JSON breaks at `{found}`. Check its commas, brackets and double quotes.</source>
      <translation>el JSON falla en `{found}`. Revisa sus comas, corchetes y comillas dobles.</translation>
    </message>
    <message>
      <source>"{key}" is missing.</source>
      <translation>falta "{key}".</translation>
    </message>
    <message>
      <source>this must be {wanted}, not {found}.</source>
      <translation>debe ser {wanted}, no {found}.</translation>
    </message>
    <message>
      <source>this must be from {low} to {high}, not {found}.</source>
      <translation>debe estar entre {low} y {high}, no ser {found}.</translation>
    </message>
    <message>
      <source>this is also given as {other}, with another value. Keep one.</source>
      <translation>también figura como {other}, con otro valor. Deja solo uno.</translation>
    </message>
    <message>
      <source>this file is version {version}, from a newer Fireworks. Update Fireworks to open it.</source>
      <translation>este archivo es de la versión {version}, de un Fireworks más nuevo. Actualiza Fireworks para abrirlo.</translation>
    </message>
    <message>
      <source>Fireworks doesn’t play the variant "{name}".</source>
      <translation>Fireworks no admite la variante «{name}».</translation>
    </message>
    <message>
      <source>Fireworks doesn't play with the option {option}.</source>
      <translation>Fireworks no admite la opción {option}.</translation>
    </message>
    <message>
      <source>a game takes {low} to {high} players, not {count}.</source>
      <translation>una partida es de {low} a {high} jugadores, no de {count}.</translation>
    </message>
    <message>
      <source>{deed}, but {reason}.</source>
      <translation>{deed}, pero {reason}.</translation>
    </message>
    <message>
      <source>this move needs the option {option}, which Fireworks doesn't play with.</source>
      <translation>esta jugada necesita la opción {option}, que Fireworks no admite.</translation>
    </message>
    <message>
      <source>there is no such file.</source>
      <translation>ese archivo no existe.</translation>
    </message>
    <message>
      <source>this is a folder, not a game file.</source>
      <translation>es una carpeta, no un archivo de partida.</translation>
    </message>
    <message>
      <source>this is too big for a game file: the limit is {size} MiB.</source>
      <translation>es demasiado grande para un archivo de partida: el límite es {size} MiB.</translation>
    </message>
    <message>
      <source>brackets are nested more than {depth} deep.</source>
      <translation>hay más de {depth} niveles de corchetes anidados.</translation>
    </message>
    <message>
      <source>this can’t be read as text. If it is a game file, save it as UTF-8.</source>
      <translation>esto no se puede leer como texto. Si es un archivo de partida, guárdalo como UTF-8.</translation>
    </message>
    <message>
      <source>the file is empty.</source>
      <translation>el archivo está vacío.</translation>
    </message>
    <message>
      <source>the file is cut short: something that it opens is never closed.</source>
      <translation>el archivo está cortado: algo que abre nunca se cierra.</translation>
    </message>
    <message>
      <source>more text follows the game. A file holds one game.</source>
      <translation>hay más texto tras la partida. Un archivo contiene una sola partida.</translation>
    </message>
    <message>
      <source>this is not a game file, which is one object with "players", "deck" and "actions".</source>
      <translation>no es un archivo de partida, que es un objeto con "players", "deck" y "actions".</translation>
    </message>
    <message>
      <source>this is given twice, with different values. Keep one.</source>
      <translation>figura dos veces, con valores distintos. Deja solo uno.</translation>
    </message>
    <message>
      <source>"deck" is missing. A seed is not enough: the file must list its cards.</source>
      <translation>falta "deck". No basta una semilla: el archivo debe enumerar sus cartas.</translation>
    </message>
    <message>
      <source>this link is cut short. Copy the whole of it again.</source>
      <translation>este enlace está cortado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
      <source>this link is cut short or changed, and holds no whole game. Copy it again.</source>
      <translation>este enlace está cortado o alterado y no contiene una partida entera. Vuelve a copiarlo.</translation>
    </message>
    <message>
      <source>this link only names a game that is stored on hanab.live. Open it there, type /copy in the replay’s chat, and paste what that copies.</source>
      <translation>este enlace solo señala una partida guardada en hanab.live. Ábrela allí, escribe /copy en el chat de la repetición y pega lo que se copie.</translation>
    </message>
    <message>
      <source>a link can’t hold larger or smaller hands. Export a file instead.</source>
      <translation>un enlace no admite manos mayores ni menores. Exporta un archivo.</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>un objeto</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>una lista</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>un número entero</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true o false</translation>
    </message>
    <message>
      <source>0 to 5, "play", "discard", "colorClue", "rankClue", "clue" or "gameOver"</source>
      <translation>de 0 a 5, "play", "discard", "colorClue", "rankClue", "clue" o "gameOver"</translation>
    </message>
    <message>
      <source>"color" or "rank"</source>
      <translation>"color" o "rank"</translation>
    </message>
    <message>
      <source>"none", "basic", "finesses" or "all"</source>
      <translation>"none", "basic", "finesses" o "all"</translation>
    </message>
    <message>
      <source>these are not the {count} cards of "{variant}".</source>
      <translation>estas no son las {count} cartas de "{variant}".</translation>
    </message>
    <message>
      <source>Missing: {cards}.</source>
      <translation>Faltan: {cards}.</translation>
    </message>
    <message>
      <source>Extra: {cards}.</source>
      <translation>Sobran: {cards}.</translation>
    </message>
    <message>
      <source>{face}</source>
      <translation>{face}</translation>
    </message>
    <message>
      <source>{face} ({count} copies)</source>
      <translation>{face} ({count} copias)</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>y {count} más</translation>
    </message>
    <message>
      <source>{name} plays card {card}</source>
      <translation>{name} juega la carta {card}</translation>
    </message>
    <message>
      <source>{name} discards card {card}</source>
      <translation>{name} descarta la carta {card}</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>asiento {seat}</translation>
    </message>
    <message>
      <source>{name} gives {to} a hint about {topic}</source>
      <translation>{name} da a {to} la pista «{topic}»</translation>
    </message>
    <message>
      <source>the game is already over</source>
      <translation>la partida ya terminó</translation>
    </message>
    <message>
      <source>it is not their turn</source>
      <translation>no es su turno</translation>
    </message>
    <message>
      <source>that card is not in their hand</source>
      <translation>esa carta no está en su mano</translation>
    </message>
    <message>
      <source>these rules allow no discard at {count} hint tokens</source>
      <translation>estas reglas no permiten descartar con {count} fichas de pista</translation>
    </message>
    <message>
      <source>no hint token is left</source>
      <translation>no quedan fichas de pista</translation>
    </message>
    <message>
      <source>nobody may hint themselves</source>
      <translation>nadie puede darse pistas a sí mismo</translation>
    </message>
    <message>
      <source>there is no such seat</source>
      <translation>ese asiento no existe</translation>
    </message>
    <message>
      <source>no hint may name that in this mode</source>
      <translation>ninguna pista puede nombrar eso en este modo</translation>
    </message>
    <message>
      <source>it touches no card</source>
      <translation>no toca ninguna carta</translation>
    </message>
    <message>
      <source>{name} (you)</source>
      <translation>{name} (tú)</translation>
    </message>
    <message>
      <source>You discarded {face}.</source>
      <translation>Descartaste el {face}.</translation>
    </message>
    <message>
      <source>{name} discarded {face}.</source>
      <translation>{name} descartó el {face}.</translation>
    </message>
    <message>
      <source>You tried {face}: a bomb!</source>
      <translation>Probaste el {face}: ¡bomba!</translation>
    </message>
    <message>
      <source>{name} tried {face}: a bomb!</source>
      <translation>{name} probó el {face}: ¡bomba!</translation>
    </message>
    <message>
      <source>You finished a stack with {face}!</source>
      <translation>¡Completaste una pila con el {face}!</translation>
    </message>
    <message>
      <source>{name} finished a stack with {face}!</source>
      <translation>¡{name} completó una pila con el {face}!</translation>
    </message>
    <message>
      <source>You played {face}.</source>
      <translation>Jugaste el {face}.</translation>
    </message>
    <message>
      <source>{name} played {face}.</source>
      <translation>{name} jugó el {face}.</translation>
    </message>
    <message>
      <source>You told {to}</source>
      <translation>Tú a {to}</translation>
    </message>
    <message>
      <source>{name} told you</source>
      <translation>{name} a ti</translation>
    </message>
    <message>
      <source>{name} told {to}</source>
      <translation>{name} a {to}</translation>
    </message>
    <message>
      <source>You discarded</source>
      <translation>Descartaste</translation>
    </message>
    <message>
      <source>{name} discarded</source>
      <translation>{name} descartó</translation>
    </message>
    <message>
      <source>You played</source>
      <translation>Jugaste</translation>
    </message>
    <message>
      <source>{name} played</source>
      <translation>{name} jugó</translation>
    </message>
    <message>
      <source>You misplayed</source>
      <translation>Fallaste</translation>
    </message>
    <message>
      <source>{name} misplayed</source>
      <translation>{name} falló</translation>
    </message>
    <message>
      <source>Your last turn, {name}</source>
      <translation>Tu último turno, {name}</translation>
    </message>
    <message>
      <source>Your turn, {name}</source>
      <translation>Te toca, {name}</translation>
    </message>
    <message>
      <source>{name}’s turn</source>
      <translation>Turno de {name}</translation>
    </message>
    <message>
      <source>You told {to} about {topic} ({cards}).</source>
      <translation>Indicaste «{topic}» a {to} ({cards}).</translation>
    </message>
    <message>
      <source>{name} told you about {topic} ({cards}).</source>
      <translation>{name} te indicó «{topic}» ({cards}).</translation>
    </message>
    <message>
      <source>{name} told {to} about {topic} ({cards}).</source>
      <translation>{name} indicó «{topic}» a {to} ({cards}).</translation>
    </message>
    <message>
      <source>{name}’s bot</source>
      <translation>El bot de {name}</translation>
    </message>
    <message>
      <source>last turn</source>
      <translation>último turno</translation>
    </message>
    <message>
      <source>{count} turns left</source>
      <translation>quedan {count} turnos</translation>
    </message>
    <message>
      <source>Your card {place}</source>
      <translation>Tu carta {place}</translation>
    </message>
    <message>
      <source>{name}’s card {place}</source>
      <translation>Carta {place} de {name}</translation>
    </message>
    <message>
      <source>{text}.</source>
      <translation>{text}.</translation>
    </message>
    <message>
      <source>Told: {told}.</source>
      <translation>Se sabe: {told}.</translation>
    </message>
    <message>
      <source>A hint has just touched it.</source>
      <translation>Una pista acaba de tocarla.</translation>
    </message>
    <message>
      <source>A hint has touched it.</source>
      <translation>Una pista la ha tocado.</translation>
    </message>
    <message>
      <source>{name} knows: {told}.</source>
      <translation>{name} sabe: {told}.</translation>
    </message>
    <message>
      <source>It could be any card.</source>
      <translation>Puede ser cualquier carta.</translation>
    </message>
    <message>
      <source>You know: {told}.</source>
      <translation>Sabes: {told}.</translation>
    </message>
    <message>
      <source>It is the chop: the card that is expected to be discarded next.</source>
      <translation>Es el chop: la carta que se espera que se descarte primero.</translation>
    </message>
    <message>
      <source>{suit} stack: complete.</source>
      <translation>Pila de {suit}: completa.</translation>
    </message>
    <message>
      <source>{suit} stack: empty, needs a 1.</source>
      <translation>Pila de {suit}: vacía, necesita un 1.</translation>
    </message>
    <message>
      <source>{suit} stack: at {top}, needs a {next}.</source>
      <translation>Pila de {suit}: en {top}, necesita un {next}.</translation>
    </message>
    <message>
      <source>Hint tokens: {count} of {most}.</source>
      <translation>Fichas de pista: {count} de {most}.</translation>
    </message>
    <message>
      <source>Bombs exploded: {count} of {most}.</source>
      <translation>Bombas explotadas: {count} de {most}.</translation>
    </message>
    <message>
      <source>The deck is empty: {turns}.</source>
      <translation>El mazo está vacío: {turns}.</translation>
    </message>
    <message>
      <source>Deck: {count} card.</source>
      <translation>Mazo: {count} carta.</translation>
    </message>
    <message>
      <source>Deck: {count} cards.</source>
      <translation>Mazo: {count} cartas.</translation>
    </message>
    <message>
      <source>{suit} discards: none.</source>
      <translation>Descartes de {suit}: ninguno.</translation>
    </message>
    <message>
      <source>Discarded: {cards}.</source>
      <translation>Descartadas: {cards}.</translation>
    </message>
    <message>
      <source>Only one {face} is left.</source>
      <translation>Solo queda un {face}.</translation>
    </message>
    <message>
      <source>The last {face} is gone, so its stack can’t be finished.</source>
      <translation>Ya no queda ningún {face}: su pila no podrá completarse.</translation>
    </message>
    <message>
      <source>Numbers left in the hands and the deck: {counts}.</source>
      <translation>Números que quedan en las manos y el mazo: {counts}.</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>Counted: it surely fits.</source>
      <translation>Recuento: seguro que encaja.</translation>
    </message>
    <message>
      <source>Counted: it is surely useless.</source>
      <translation>Recuento: seguro que es inútil.</translation>
    </message>
    <message>
      <source>Counted: the chance that it fits is {chance}.</source>
      <translation>Recuento: la probabilidad de que encaje es {chance}.</translation>
    </message>
    <message>
      <source>By the hints and every card in sight, it is one of: {faces}.</source>
      <translation>Según las pistas y todas las cartas a la vista, es una de estas: {faces}.</translation>
    </message>
    <message>
      <source>Turn {turn}: touched by a hint about {topic}.</source>
      <translation>Turno {turn}: tocada por la pista «{topic}».</translation>
    </message>
    <message>
      <source>Turn {turn}: missed by a hint about {topic}.</source>
      <translation>Turno {turn}: no tocada por la pista «{topic}».</translation>
    </message>
    <message>
      <source>not {options}</source>
      <translation>no {options}</translation>
    </message>
    <message>
      <source>{told} (turn {turn})</source>
      <translation>{told} (turno {turn})</translation>
    </message>
    <message>
      <source>The game</source>
      <translation>El juego</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Pistas</translation>
    </message>
    <message>
      <source>Aids</source>
      <translation>Ayudas</translation>
    </message>
    <message>
      <source>Decks and rules</source>
      <translation>Barajas y reglas</translation>
    </message>
    <message>
      <source>Conventions</source>
      <translation>Convenciones</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>Bots</translation>
    </message>
    <message>
      <source>You are one team, and nobody may say what they see. Build a stack for each suit, from 1 up to 5, and score a point for each card. A suit has three 1s, two 2s, two 3s, two 4s and a single 5.</source>
      <translation>Sois un solo equipo, y nadie puede decir lo que ve. Construye una pila por color, del 1 al 5: cada carta vale un punto. Cada color tiene tres 1, dos 2, dos 3, dos 4 y un solo 5.</translation>
    </message>
    <message>
      <source>Fireworks is the card game Hanabi.</source>
      <translation>Fireworks es el juego de cartas Hanabi.</translation>
    </message>
    <message>
      <source>They lie below their stack. Bright: one copy is left, so take care of it. Dim: no harm done. Struck out: none is left, so the stack stops short.</source>
      <translation>Están debajo de su pila. Brillante: queda una copia, así que cuídala. Apagado: no pasa nada. Tachado: no queda ninguna, y la pila no se completará.</translation>
    </message>
    <message>
      <source>Pick a teammate’s card, then its colour or its number. Every match in that hand stands up. It costs one of the 8 hint tokens.</source>
      <translation>Elige la carta de un compañero y luego su color o su número. Se levantan todas las que coincidan en esa mano. Cuesta una de las 8 fichas de pista.</translation>
    </message>
    <message>
      <source>Pick one of your cards. If it is next for its stack, it scores. If not, a bomb explodes.</source>
      <translation>Elige una carta tuya. Si es la siguiente de su pila, puntúa. Si no, explota una bomba.</translation>
    </message>
    <message>
      <source>Pick one of your cards and lose it for good. The team earns a hint token back.</source>
      <translation>Elige una carta tuya y piérdela para siempre. El equipo recupera una ficha de pista.</translation>
    </message>
    <message>
      <source>The game ends at once when the third bomb explodes, when every stack is complete, or when every card that a stack needs next is lost. Otherwise, once the last card is drawn, everyone has one more turn.</source>
      <translation>La partida termina en cuanto explota la tercera bomba, se completan todas las pilas o se pierden todas las cartas que las pilas necesitan a continuación. Si no, al robarse la última carta, todos tienen un turno más.</translation>
    </message>
    <message>
      <source>After a play or a discard you draw a card, which enters on the left. You can also drag a card to the stacks, or to the bin that appears under the discards.</source>
      <translation>Tras jugar o descartar robas una carta, que entra por la izquierda. También puedes arrastrar una carta a las pilas o a la papelera que aparece bajo los descartes.</translation>
    </message>
    <message>
      <source>After each move a curtain covers the hands. Pass the computer on, and let the next player lift it. Esc covers the table at any time.</source>
      <translation>Tras cada jugada, un telón tapa las manos. Pasa el ordenador y deja que el siguiente jugador lo levante. Esc tapa la mesa en cualquier momento.</translation>
    </message>
    <message>
      <source>You see every hand but your own</source>
      <translation>Ves todas las manos menos la tuya</translation>
    </message>
    <message>
      <source>On your turn, do one thing</source>
      <translation>En tu turno, haz una sola cosa</translation>
    </message>
    <message>
      <source>Give a hint</source>
      <translation>Dar una pista</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>Jugar una carta</translation>
    </message>
    <message>
      <source>Discard a card</source>
      <translation>Descartar una carta</translation>
    </message>
    <message>
      <source>The discards</source>
      <translation>Los descartes</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>El final</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Tu mano</translation>
    </message>
    <message>
      <source>Sharing one computer</source>
      <translation>Compartir un ordenador</translation>
    </message>
    <message>
      <source>It stands up, has a rim, and shows what it was told. Sparks mark the newest hint.</source>
      <translation>Sobresale, tiene borde y muestra lo que se dijo. Las chispas marcan la pista más reciente.</translation>
    </message>
    <message>
      <source>What it can’t be is struck out. The second card is neither red nor a 3.</source>
      <translation>Lo que no puede ser aparece tachado. La segunda carta no es roja ni un 3.</translation>
    </message>
    <message>
      <source>Its foot shows what they have been told. Hold the mouse or E on a hand to see it as they do.</source>
      <translation>Abajo se ve lo que le han dicho. Mantén el ratón o E sobre una mano para verla como la ve su dueño.</translation>
    </message>
    <message>
      <source>Tokens are too few to spell every card out. If the red stack is at 2 and a teammate points at one red card, it is very likely the red 3. If they point at a 5 that you were about to discard, they mean: keep it.</source>
      <translation>No hay fichas para explicar cada carta. Si la pila roja está en 2 y un compañero señala una carta roja, es muy probable que sea el 3 rojo. Si señala un 5 que ibas a descartar, quiere decir: guárdalo.</translation>
    </message>
    <message>
      <source>If your team has had tokens and time, and has said nothing about your oldest card, you can probably spare it.</source>
      <translation>Si tu equipo ha tenido fichas y tiempo y no ha dicho nada de tu carta más antigua, seguramente puedes prescindir de ella.</translation>
    </message>
    <message>
      <source>A hinted card</source>
      <translation>Una carta con pista</translation>
    </message>
    <message>
      <source>A card that a hint missed</source>
      <translation>Una carta que la pista no tocó</translation>
    </message>
    <message>
      <source>A teammate’s card</source>
      <translation>La carta de un compañero</translation>
    </message>
    <message>
      <source>A hint says more than its words</source>
      <translation>Una pista dice más que sus palabras</translation>
    </message>
    <message>
      <source>Why this hint, and why now?</source>
      <translation>¿Por qué esta pista, y por qué ahora?</translation>
    </message>
    <message>
      <source>Silence speaks too</source>
      <translation>El silencio también habla</translation>
    </message>
    <message>
      <source>Right-click any card to write on it, or to cross out what you think it isn’t. Type “r2” to draw a red 2 as your guess. Only you see your notes until the game is over.</source>
      <translation>Haz clic derecho en una carta para escribir en ella o tachar lo que crees que no es. «r2» dibuja un 2 rojo como suposición. Solo tú ves tus notas hasta que acabe la partida.</translation>
    </message>
    <message>
      <source>The chance that your card can be played now, from its hints and the cards that you see.</source>
      <translation>La probabilidad de que tu carta encaje ahora, según sus pistas y las cartas que ves.</translation>
    </message>
    <message>
      <source>The arrow with a bin points at each player’s oldest unhinted card, which usually goes first.</source>
      <translation>La flecha con papelera señala la carta sin pista más antigua de cada uno, que suele irse primero.</translation>
    </message>
    <message>
      <source>“!” is the last copy of a card that you need. “×” can never be played.</source>
      <translation>«!» es la última copia de una carta necesaria. «×» nunca podrá jugarse.</translation>
    </message>
    <message>
      <source>Three short notes mark a card. “f” (finessed): it is to be played without a hint. “cm” (chop moved): it is to be kept, so the arrow passes over it. “kt” (known trash): it is useless.</source>
      <translation>Tres notas breves marcan una carta. «f» (finesse): se juega sin pista. «cm» (chop movido): se guarda, y la flecha se la salta. «kt» (inútil segura): ya no sirve.</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <source>More aids, to switch on in Preferences</source>
      <translation>Más ayudas, en Preferencias</translation>
    </message>
    <message>
      <source>Will it fit?</source>
      <translation>¿Encajará?</translation>
    </message>
    <message>
      <source>What goes next?</source>
      <translation>¿Cuál se irá?</translation>
    </message>
    <message>
      <source>Precious or useless?</source>
      <translation>¿Valiosa o inútil?</translation>
    </message>
    <message>
      <source>Marks for experts</source>
      <translation>Marcas para expertos</translation>
    </message>
    <message>
      <source>No hint may name wildcards, but every colour hint touches them. A card touched by red is red or a wildcard. Touched by two colours, it is a wildcard. Missed by any colour, it is not.</source>
      <translation>Ninguna pista puede nombrar los comodines, pero toda pista de color los toca. Una carta tocada por rojo es roja o un comodín. Si la tocan dos colores, es un comodín. Si algún color no la toca, no lo es.</translation>
    </message>
    <message>
      <source>There are decks of three to six suits, with odd suits that every colour touches, or every number, or none. Where every number touches pink, a card touched by 3 is a 3 or any pink. A struck number with a small suit at its corner is ruled out for every suit but that one.</source>
      <translation>Hay barajas de tres a seis colores, con colores especiales a los que toca todo color, todo número o ninguno. Si todo número toca el rosa, una carta tocada por el 3 es un 3 o cualquier rosa. Un número tachado con un color pequeño en la esquina queda excluido para todos los colores menos ese.</translation>
    </message>
    <message>
      <source>By Fireworks rules you may discard even with all 8 hint tokens, finishing a stack earns nothing, and the third bomb leaves your score standing. Tabletop rules, from the boxed game, have all three the other way. Choose under “Change…” before the deal.</source>
      <translation>Con las reglas Fireworks puedes descartar incluso con las 8 fichas de pista, completar una pila no da nada y la tercera bomba respeta tu puntuación. Las reglas originales, las del juego de caja, tienen las tres al revés. Elige en «Cambiar…» antes de repartir.</translation>
    </message>
    <message>
      <source>Two or three players hold five cards each, four or five hold four, and six hold three. You can make the hands one card larger or smaller.</source>
      <translation>Con dos o tres jugadores, cada uno tiene cinco cartas; con cuatro o cinco, cuatro; y con seis, tres. Puedes añadir o quitar una carta a las manos.</translation>
    </message>
    <message>
      <source>Telling a wildcard</source>
      <translation>Reconocer un comodín</translation>
    </message>
    <message>
      <source>More decks</source>
      <translation>Más barajas</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <source>Size of the hands</source>
      <translation>Tamaño de mano</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean, and you can play without any. Choose a set under “Change…” before the deal. Each set includes those above it, and the Help menu has lessons. The pictures show your own hand, with its oldest card on the right.</source>
      <translation>Las convenciones acuerdan qué significan las pistas, y se puede jugar sin ellas. Elige un conjunto en «Cambiar…» antes de repartir. Cada uno incluye los anteriores, y el menú Ayuda tiene lecciones. Los dibujos muestran tu mano, con la carta más antigua a la derecha.</translation>
    </message>
    <message>
      <source>A hint that touches no new card is usually about the newest card that it touches. But if it shows that a card you were about to play doesn’t fit, it only stops you.</source>
      <translation>Una pista que no toca ninguna carta nueva suele tratar de la más nueva que toca. Pero si muestra que no encaja una carta que ibas a jugar, solo sirve para frenarte.</translation>
    </message>
    <message>
      <source>A hint that repeats what you know only passes the turn if its giver should not discard. That is so with all 8 tokens, with no chop, near the end of the game, or when the last move may have left a last copy on their chop.</source>
      <translation>Una pista que repite lo que sabes solo pasa el turno si quien la da no debería descartar. Ocurre con las 8 fichas, sin chop, cerca del final o si la última jugada puede haber dejado una última copia en su chop.</translation>
    </message>
    <message>
      <source>Answer a prompt or a finesse as soon as your card fits. You may put it off only to give a hint about the next player’s chop, or to play a hinted card or another answer. If it could be a bluff, don’t put it off at all. A hint about 5s never asks for either.</source>
      <translation>Responde a un prompt o una finesse en cuanto tu carta encaje. Solo puedes aplazarlo para dar una pista sobre el chop del siguiente, jugar una carta con pista o responder a otro. Si puede ser un farol, no lo aplaces. Una pista de cincos nunca pide ninguno de los dos.</translation>
    </message>
    <message>
      <source>One more mistake would end the game, so earlier hints now mean only what they said, and a hinted card may be useless. A new hint is either a save or for a card that fits at once. Of the other conventions, only the chop, focus and warnings remain.</source>
      <translation>Otro error acabaría la partida, así que las pistas anteriores solo significan lo que dijeron, y una carta con pista puede ser inútil. Una pista nueva salva una carta o señala una que encaja ya. De las demás convenciones solo quedan el chop, el foco y los avisos.</translation>
    </message>
    <message>
      <source>Say more with each hint</source>
      <translation>Di más con cada pista</translation>
    </message>
    <message>
      <source>A hint with no new card</source>
      <translation>Una pista sin carta nueva</translation>
    </message>
    <message>
      <source>Passing the turn</source>
      <translation>Pasar el turno</translation>
    </message>
    <message>
      <source>When to answer</source>
      <translation>Cuándo responder</translation>
    </message>
    <message>
      <source>After two bombs</source>
      <translation>Tras dos bombas</translation>
    </message>
    <message>
      <source>If you come from hanab.live</source>
      <translation>Si vienes de hanab.live</translation>
    </message>
    <message>
      <source>A Trash Push works anywhere in the hand, so there is no Trash Chop Move.</source>
      <translation>Un Trash Push vale en cualquier lugar de la mano, así que no hay Trash Chop Move.</translation>
    </message>
    <message>
      <source>There is no Double Finesse, Layered Finesse or Self-Finesse.</source>
      <translation>No hay Double Finesse, Layered Finesse ni Self-Finesse.</translation>
    </message>
    <message>
      <source>Only the chop can be saved, so a 5 Stall may be taken for a play hint.</source>
      <translation>Solo se puede salvar el chop, así que un 5 Stall puede tomarse por una pista de jugar.</translation>
    </message>
    <message>
      <source>The player who is warned by a Scream Discard may still discard on that turn.</source>
      <translation>Quien recibe un Scream Discard puede descartar igualmente en ese turno.</translation>
    </message>
    <message>
      <source>Start with this one. Its hints are plain: play this card, keep that one, or don’t play that. It still understands any conventions that you choose.</source>
      <translation>Empieza con este. Sus pistas son sencillas: juega esta carta, guarda esa o no juegues aquella. Aun así entiende las convenciones que elijas.</translation>
    </message>
    <message>
      <source>It scores more. It counts cards, and gives cleverer hints if you choose conventions.</source>
      <translation>Consigue más puntos. Cuenta cartas y da pistas más astutas si eliges convenciones.</translation>
    </message>
    <message>
      <source>With no conventions, a bot starts carefully and learns how you play. It does the same if you ignore three clear hints to play a card.</source>
      <translation>Sin convenciones, un bot empieza con cautela y aprende cómo juegas. Hace lo mismo si ignoras tres pistas claras para jugar una carta.</translation>
    </message>
    <message>
      <source>A bot sees only what a player would. After the game, the replay gives the reason for each of its moves.</source>
      <translation>Un bot solo ve lo que vería un jugador. Tras la partida, la repetición da el motivo de cada jugada suya.</translation>
    </message>
    <message>
      <source>Both bots</source>
      <translation>Ambos bots</translation>
    </message>
    <message>
      <source>They adapt to you</source>
      <translation>Se adaptan a ti</translation>
    </message>
    <message>
      <source>They never peek</source>
      <translation>Nunca espían</translation>
    </message>
    <message>
      <source>your best together</source>
      <translation>vuestra mejor partida</translation>
    </message>
    <message>
      <source>{count} chance missed</source>
      <translation>{count} ocasión perdida</translation>
    </message>
    <message>
      <source>{count} chances missed</source>
      <translation>{count} ocasiones perdidas</translation>
    </message>
    <message>
      <source>all that the deal allowed</source>
      <translation>todo lo posible</translation>
    </message>
    <message>
      <source>no chance missed</source>
      <translation>ninguna ocasión perdida</translation>
    </message>
    <message>
      <source>One game so far, with a score of {best}</source>
      <translation>Una partida por ahora, con {best}</translation>
    </message>
    <message>
      <source>Best {best} · average {average} · {count} games</source>
      <translation>Récord {best} · media {average} · {count} partidas</translation>
    </message>
    <message>
      <source>Your scores</source>
      <translation>Vuestras puntuaciones</translation>
    </message>
    <message>
      <source>No clear rise or fall yet</source>
      <translation>Aún sin tendencia clara</translation>
    </message>
    <message>
      <source>Your scores are climbing</source>
      <translation>Vuestros puntos suben</translation>
    </message>
    <message>
      <source>Average {after}, up from {before}</source>
      <translation>Media de {after}, antes {before}</translation>
    </message>
    <message>
      <source>Your scores have dipped</source>
      <translation>Vuestros puntos han bajado</translation>
    </message>
    <message>
      <source>Average {after}, down from {before}</source>
      <translation>Media de {after}, antes {before}</translation>
    </message>
    <message>
      <source>What the deal allowed is not known yet.</source>
      <translation>Aún no se sabe qué permitía el reparto.</translation>
    </message>
    <message>
      <source>What the deal allowed. You scored {percent}% of it.</source>
      <translation>Lo que permitía el reparto. Logrado: {percent} %.</translation>
    </message>
    <message>
      <source>Reviewing your games: {count} to go…</source>
      <translation>Analizando tus partidas: {count} por ver…</translation>
    </message>
    <message>
      <source>Finish a game of your own to find out.</source>
      <translation>Termina una partida tuya para saberlo.</translation>
    </message>
    <message>
      <source>Not a point was lost.</source>
      <translation>No se perdió ni un punto.</translation>
    </message>
    <message>
      <source>Points lost in your last game</source>
      <translation>Perdidos en tu última partida</translation>
    </message>
    <message>
      <source>Points lost in your last {count} games</source>
      <translation>Perdidos en tus últimas {count} partidas</translation>
    </message>
    <message>
      <source>{name}, once</source>
      <translation>{name}, una vez</translation>
    </message>
    <message>
      <source>{name}, {count} times</source>
      <translation>{name}, {count} veces</translation>
    </message>
    <message>
      <source>Only random deals count, played to the end with no take-back, change of seat or suggested move.</source>
      <translation>Solo cuentan los repartos al azar, jugados hasta el final sin deshacer, sin cambios de jugador y sin jugadas sugeridas.</translation>
    </message>
    <message>
      <source>Practise saving</source>
      <translation>Practicar rescates</translation>
    </message>
    <message>
      <source>Practise hinting</source>
      <translation>Practicar pistas</translation>
    </message>
    <message>
      <source>Practise when to play</source>
      <translation>Practicar jugadas</translation>
    </message>
    <message>
      <source>Practise discarding</source>
      <translation>Practicar descartes</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Retorno</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Intro</translation>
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
      <translation>{name} y tú forman un equipo. Hay que construir una pila de cada color, del 1 al 5. El truco: ves las cartas de {name}, pero nunca las tuyas.</translation>
    </message>
    <message>
      <source>{name}’s hint: the card with a bright rim is a 1, and a struck 1 means “not a 1”. A 1 starts a stack.</source>
      <translation>Pista de {name}: la carta de borde claro es un 1, y un 1 tachado significa «no es un 1». Un 1 empieza una pila.</translation>
    </message>
    <message>
      <source>The red 1 starts the red stack, and scores a point. You drew a new card, which came in on the left.</source>
      <translation>El 1 rojo empieza la pila roja y da un punto. Robaste una carta, que entró por la izquierda.</translation>
    </message>
    <message>
      <source>{name} said only “red”. But why that card, and why now? Red needs a 2.</source>
      <translation>{name} solo dijo «rojo». Pero ¿por qué esa carta, y por qué ahora? El rojo necesita un 2.</translation>
    </message>
    <message>
      <source>It was the red 2! A hint says more than its words: a card that a teammate points at is usually one to play.</source>
      <translation>¡Era el 2 rojo! Una pista dice más que sus palabras: la carta que te señalan suele ser para jugarla.</translation>
    </message>
    <message>
      <source>Now you give a hint. {name} holds two 1s, and doesn’t know it.</source>
      <translation>Ahora da tú una pista. {name} tiene dos 1 y no lo sabe.</translation>
    </message>
    <message>
      <source>A hint names one colour or one number, and marks every card that matches. It costs one of the team’s 8 hint tokens.</source>
      <translation>Una pista nombra un color o un número y marca todas las cartas que coinciden. Cuesta una de las 8 fichas de pista.</translation>
    </message>
    <message>
      <source>A discard earns a token back. The safest to lose is your oldest card with no bright rim.</source>
      <translation>Descartar recupera una ficha. Lo más seguro es perder tu carta más antigua sin borde claro.</translation>
    </message>
    <message>
      <source>You have a token back, and the white 3 is gone for good. No harm done: each colour has three 1s, and two each of 2, 3 and 4.</source>
      <translation>Recuperaste una ficha, y el 3 blanco se perdió. No pasa nada: cada color tiene tres 1, y dos copias del 2, del 3 y del 4.</translation>
    </message>
    <message>
      <source>What if a card doesn’t fit? Just this once, play one without a hint.</source>
      <translation>¿Y si una carta no encaja? Solo por esta vez, juega una sin pista.</translation>
    </message>
    <message>
      <source>The blue 4 didn’t fit, so it is lost and a bomb exploded. The third bomb ends the game, so play only when you have a reason.</source>
      <translation>El 4 azul no encajaba: se perdió y explotó una bomba. La tercera termina la partida, así que juega solo con un motivo.</translation>
    </message>
    <message>
      <source>{name} may discard the white 5 next. It is a last copy: each colour has one 5.</source>
      <translation>{name} podría descartar el 5 blanco. Es una última copia: cada color tiene un solo 5.</translation>
    </message>
    <message>
      <source>This hint means “keep it”. Lose a last copy, and its stack can never be finished. Now let’s skip ahead to the last round.</source>
      <translation>Esta pista significa «guárdala». Si se pierde una última copia, su pila nunca se completa. Saltemos a la última ronda.</translation>
    </message>
    <message>
      <source>We skipped many turns, and you have just drawn the last card. Once the deck is empty, everyone has one more turn.</source>
      <translation>Saltamos muchos turnos y acabas de robar la última carta. Con el mazo vacío, todos tienen un turno más.</translation>
    </message>
    <message>
      <source>{name} points at a 5. This is your last turn, so it can only mean: play it.</source>
      <translation>{name} señala un 5. Es tu último turno, así que solo puede significar: juégalo.</translation>
    </message>
    <message>
      <source>That’s the game! The score is the number of cards on the stacks, and 25 is perfect. You are ready to play.</source>
      <translation>¡Eso es todo! La puntuación es el número de cartas en las pilas, y 25 es perfecta. Ya puedes jugar.</translation>
    </message>
    <message>
      <source>Wildcards are a sixth suit. No hint may name them, but every colour hint touches them.</source>
      <translation>Los comodines forman una sexta pila. Ninguna pista puede nombrarlos, pero toda pista de color los toca.</translation>
    </message>
    <message>
      <source>{name} said “red”, and marked two of your cards. Each is red or a wildcard, and you can’t yet tell which.</source>
      <translation>{name} dijo «rojo» y marcó dos cartas tuyas. Cada una es roja o un comodín, y aún no sabes cuál.</translation>
    </message>
    <message>
      <source>{name}’s wildcard 1 fits. Any of the five colours would touch it: try blue.</source>
      <translation>El 1 comodín de {name} encaja. Cualquiera de los cinco colores lo tocaría: prueba con azul.</translation>
    </message>
    <message>
      <source>{name} has no blue card, yet the hint is allowed. {name} knows only “blue or wildcard”, and trusts you that it fits.</source>
      <translation>{name} no tiene cartas azules, pero la pista vale. {name} solo sabe «azul o comodín», y confía en que encaja.</translation>
    </message>
    <message>
      <source>“Red” missed your oldest card, so it is neither red nor a wildcard. Let it go.</source>
      <translation>«Rojo» no tocó tu carta más antigua: no es roja ni un comodín. Descártala.</translation>
    </message>
    <message>
      <source>Your two marked cards are still red or wildcards. A hint about a second colour will tell them apart.</source>
      <translation>Tus dos cartas marcadas siguen siendo rojas o comodines. Una pista de otro color las distinguirá.</translation>
    </message>
    <message>
      <source>Red and yellow both touched one card, so it is a wildcard. And why now? It fits.</source>
      <translation>Rojo y amarillo tocaron la misma carta: es un comodín. ¿Y por qué ahora? Porque encaja.</translation>
    </message>
    <message>
      <source>That’s all! Touched by two colours, a card is a wildcard. Missed by any colour, it is not.</source>
      <translation>¡Eso es todo! Si la tocan dos colores, una carta es un comodín. Si algún color no la toca, no lo es.</translation>
    </message>
    <message>
      <source>You gave this game up, so all hands are shown. You can start the lesson again.</source>
      <translation>Te rendiste, así que se muestran todas las manos. Puedes reiniciar la lección.</translation>
    </message>
    <message>
      <source>Pick {name}’s {card}, then press “{button}” below.</source>
      <translation>Elige el {card} de {name} y pulsa «{button}» abajo.</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Jugar</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Pick your rightmost card, then press “{button}” below.</source>
      <translation>Elige tu carta más a la derecha y pulsa «{button}» abajo.</translation>
    </message>
    <message>
      <source>Pick your second card from the right, then press “{button}” below.</source>
      <translation>Elige tu segunda carta por la derecha y pulsa «{button}» abajo.</translation>
    </message>
    <message>
      <source>Pick your middle card, then press “{button}” below.</source>
      <translation>Elige tu carta del medio y pulsa «{button}» abajo.</translation>
    </message>
    <message>
      <source>Pick your second card from the left, then press “{button}” below.</source>
      <translation>Elige tu segunda carta por la izquierda y pulsa «{button}» abajo.</translation>
    </message>
    <message>
      <source>Pick your leftmost card, then press “{button}” below.</source>
      <translation>Elige tu carta más a la izquierda y pulsa «{button}» abajo.</translation>
    </message>
    <message>
      <source>That was a hint about {topic}. No harm done: it wasn’t given. Try again.</source>
      <translation>Esa era la pista «{topic}». No pasa nada: no se dio. Prueba otra vez.</translation>
    </message>
    <message>
      <source>The right move, but with another card. No harm done: you still have it.</source>
      <translation>La jugada correcta, pero con otra carta. No pasa nada: aún la tienes.</translation>
    </message>
    <message>
      <source>That would have played the card. No harm done: you still have it.</source>
      <translation>Eso habría jugado la carta. No pasa nada: aún la tienes.</translation>
    </message>
    <message>
      <source>That would have discarded the card. No harm done: you still have it.</source>
      <translation>Eso habría descartado la carta. No pasa nada: aún la tienes.</translation>
    </message>
    <message>
      <source>That’s another card. The arrow points at the one for this step.</source>
      <translation>Esa es otra carta. La flecha señala la de este paso.</translation>
    </message>
    <message>
      <source>No move is needed yet, so none was made. Press “Next” to go on.</source>
      <translation>Aún no hace falta jugar, así que no se hizo nada. Pulsa «Siguiente».</translation>
    </message>
    <message>
      <source>You are looking at an earlier turn. Press Esc to return to the lesson.</source>
      <translation>Estás viendo un turno anterior. Pulsa Esc para volver a la lección.</translation>
    </message>
    <message>
      <source>Your saved games belong to a newer Fireworks, so this one leaves them alone. Update it.</source>
      <translation>Tus partidas guardadas son de un Fireworks más nuevo, así que este no las toca. Actualízalo.</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>El disco está lleno.</translation>
    </message>
    <message>
      <source>The folder for saved games can’t be written to.</source>
      <translation>No se puede escribir en la carpeta de partidas guardadas.</translation>
    </message>
    <message>
      <source>Your disk quota or file size limit has been reached.</source>
      <translation>Has alcanzado tu cuota de disco o el límite de tamaño de archivo.</translation>
    </message>
    <message>
      <source>The file of saved games is read-only.</source>
      <translation>El archivo de partidas guardadas es de solo lectura.</translation>
    </message>
    <message>
      <source>You don’t have permission to read the saved games.</source>
      <translation>No tienes permiso para leer las partidas guardadas.</translation>
    </message>
    <message>
      <source>A file is in the place of the folder for saved games.</source>
      <translation>Hay un archivo en el lugar de la carpeta de partidas guardadas.</translation>
    </message>
    <message>
      <source>A folder is in the place of the file of saved games.</source>
      <translation>Hay una carpeta en el lugar del archivo de partidas guardadas.</translation>
    </message>
    <message>
      <source>The disk reported an error while reading or writing the saved games.</source>
      <translation>El disco dio un error al leer o escribir las partidas guardadas.</translation>
    </message>
    <message>
      <source>The saved games are damaged, and can’t be repaired where they are.</source>
      <translation>Las partidas guardadas están dañadas y no se pueden reparar donde están.</translation>
    </message>
    <message>
      <source>Another program is holding the saved games.</source>
      <translation>Otro programa tiene bloqueadas las partidas guardadas.</translation>
    </message>
    <message>
      <source>That saved game can’t be read. It has been left as it is.</source>
      <translation>No se puede leer esa partida guardada. Se ha dejado como estaba.</translation>
    </message>
    <message>
      <source>That game is open in another copy of Fireworks.</source>
      <translation>Esa partida está abierta en otro Fireworks.</translation>
    </message>
    <message>
      <source>That game has been finished or deleted meanwhile.</source>
      <translation>Esa partida ya se terminó o se eliminó.</translation>
    </message>
    <message>
      <source>Saving has stopped, but you can play on. {cause}</source>
      <translation>Se ha dejado de guardar, pero puedes seguir jugando. {cause}</translation>
    </message>
    <message>
      <source>Games rescued: {saved}.</source>
      <translation>Partidas recuperadas: {saved}.</translation>
    </message>
    <message>
      <source>No finished game was lost.</source>
      <translation>No se ha perdido ninguna partida terminada.</translation>
    </message>
    <message>
      <source>There was no whole backup, so some may be missing.</source>
      <translation>No había una copia de seguridad completa, así que puede faltar alguna.</translation>
    </message>
    <message>
      <source>The unfinished game of {names} has gone back to its last backup, at turn {turn}.</source>
      <translation>La partida sin terminar de {names} ha vuelto a su última copia de seguridad, en el turno {turn}.</translation>
    </message>
    <message>
      <source>Your saved games were damaged. {counts} The damaged file is kept as {file}.</source>
      <translation>Tus partidas guardadas estaban dañadas. {counts} El archivo dañado se conserva como {file}.</translation>
    </message>
    <message>
      <source>That game has ended meanwhile, and the whole of it is in your History now.</source>
      <translation>Esa partida ha terminado mientras tanto y ya está completa en tu Historial.</translation>
    </message>
    <message>
      <source>The game stays in History, as far as you saw it.</source>
      <translation>La partida queda en el Historial, hasta donde la viste.</translation>
    </message>
    <message>
      <source>hanab.live plays by tabletop rules, which this game breaks. {fault}</source>
      <translation>hanab.live usa las reglas originales, que esta partida incumple. {fault}</translation>
    </message>
    <message>
      <source>The longest notes are shortened in this file, so that hanab.live will take it.</source>
      <translation>Las notas más largas se han acortado en este archivo para que hanab.live lo acepte.</translation>
    </message>
    <message>
      <source>{file} can’t be written ({reason}).</source>
      <translation>No se puede escribir {file} ({reason}).</translation>
    </message>
    <message>
      <source>That looks like a deal code, but a character is wrong.</source>
      <translation>Parece un código de reparto, pero hay un carácter erróneo.</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>sin terminar</translation>
    </message>
    <message>
      <source>three bombs</source>
      <translation>tres bombas</translation>
    </message>
    <message>
      <source>perfect</source>
      <translation>perfecta</translation>
    </message>
    <message>
      <source>nothing playable</source>
      <translation>nada jugable</translation>
    </message>
    <message>
      <source>last round</source>
      <translation>última ronda</translation>
    </message>
    <message>
      <source>given up</source>
      <translation>rendición</translation>
    </message>
    <message>
      <source>known deal</source>
      <translation>reparto conocido</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>importada</translation>
    </message>
    <message>
      <source>watched</source>
      <translation>vista</translation>
    </message>
    <message>
      <source>played on</source>
      <translation>continuada</translation>
    </message>
    <message>
      <source>move taken back</source>
      <translation>jugada deshecha</translation>
    </message>
    <message>
      <source>seat changed hands</source>
      <translation>cambio de jugador</translation>
    </message>
    <message>
      <source>with the app’s moves</source>
      <translation>con jugadas de la aplicación</translation>
    </message>
    <message>
      <source>{mode} · turn {turn}</source>
      <translation>{mode} · turno {turn}</translation>
    </message>
    <message>
      <source>At a friend’s table</source>
      <translation>En mesa de un amigo</translation>
    </message>
    <message>
      <source>Continue to finish handing this table over</source>
      <translation>Continúa para terminar de ceder esta mesa</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>Tu mesa</translation>
    </message>
    <message>
      <source>you are {name}</source>
      <translation>eres {name}</translation>
    </message>
    <message>
      <source>red</source>
      <translation>rojo</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>amarillo</translation>
    </message>
    <message>
      <source>green</source>
      <translation>verde</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>azul</translation>
    </message>
    <message>
      <source>white</source>
      <translation>blanco</translation>
    </message>
    <message>
      <source>rainbow</source>
      <translation>arcoíris</translation>
    </message>
    <message>
      <source>wildcard</source>
      <translation>comodín</translation>
    </message>
    <message>
      <source>black</source>
      <translation>negro</translation>
    </message>
    <message>
      <source>dark wildcard</source>
      <translation>comodín oscuro</translation>
    </message>
    <message>
      <source>pink</source>
      <translation>rosa</translation>
    </message>
    <message>
      <source>dark pink</source>
      <translation>rosa oscuro</translation>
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
      <translation>marrón</translation>
    </message>
    <message>
      <source>dark brown</source>
      <translation>marrón oscuro</translation>
    </message>
    <message>
      <source>omni</source>
      <translation>omni</translation>
    </message>
    <message>
      <source>dark omni</source>
      <translation>omni oscuro</translation>
    </message>
    <message>
      <source>null</source>
      <translation>nulo</translation>
    </message>
    <message>
      <source>dark null</source>
      <translation>nulo oscuro</translation>
    </message>
    <message>
      <source>mud</source>
      <translation>barro</translation>
    </message>
    <message>
      <source>cocoa</source>
      <translation>cacao</translation>
    </message>
    <message>
      <source>pearl</source>
      <translation>perla</translation>
    </message>
    <message>
      <source>mauve</source>
      <translation>malva</translation>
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
      <translation>{count} carta</translation>
    </message>
    <message>
      <source>{count} cards</source>
      <translation>{count} cartas</translation>
    </message>
    <message>
      <source>; </source>
      <translation>; </translation>
    </message>
    <message>
      <source>nothing yet</source>
      <translation>nada aún</translation>
    </message>
    <message>
      <source>a {rank}</source>
      <translation>un {rank}</translation>
    </message>
    <message>
      <source>{told}, or any {suits}</source>
      <translation>{told}, o cualquier {suits}</translation>
    </message>
    <message>
      <source>{rest} and {last}</source>
      <translation>{rest} y {last}</translation>
    </message>
    <message>
      <source>{rest} or {last}</source>
      <translation>{rest} o {last}</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <source>The host has Fireworks {theirs} and you have {ours}, which can’t play together here. Whoever has the older one must update.</source>
      <translation>El anfitrión tiene Fireworks {theirs} y tú tienes {ours}, y no pueden jugar juntos aquí. Quien tenga la versión más antigua debe actualizarla.</translation>
    </message>
    <message>
      <source>Nothing answered at that address. Check that the host’s lobby is open and that their firewall lets Fireworks in. From another network, the host must let outside friends join.</source>
      <translation>Nada respondió en esa dirección. Comprueba que la sala del anfitrión esté abierta y que su cortafuegos deje pasar a Fireworks. Desde otra red, el anfitrión debe admitir amigos de fuera.</translation>
    </message>
    <message>
      <source>macOS may be keeping Fireworks off your network. If it asks, choose Allow. Otherwise turn Fireworks on in System Settings › Privacy and Security › Local Network.</source>
      <translation>Puede que macOS no deje a Fireworks usar tu red. Si pregunta, elige Permitir. Si no, activa Fireworks en Ajustes del Sistema › Privacidad y seguridad › Red local.</translation>
    </message>
    <message>
      <source>Something answered there, but it is not Fireworks. Check the address and the port.</source>
      <translation>Algo respondió, pero no es Fireworks. Comprueba la dirección y el puerto.</translation>
    </message>
    <message>
      <source>This computer seems to have no internet connection. Check its network.</source>
      <translation>Este ordenador no parece tener conexión a internet. Revisa su red.</translation>
    </message>
    <message>
      <source>No relay can be reached. They may be down, or this network may block them. Try another network, or ask the host to use another relay.</source>
      <translation>No se llega a ningún relé. Puede que estén caídos o que esta red los bloquee. Prueba otra red o pide al anfitrión que use otro relé.</translation>
    </message>
    <message>
      <source>Nobody is hosting that table now, or it is open only to the host’s own network.</source>
      <translation>Nadie tiene abierta esa mesa ahora, o solo lo está para la red del anfitrión.</translation>
    </message>
    <message>
      <source>No table answers to that code. Check each character with the host. If it is right, their table is closed or has lost its relay for a moment.</source>
      <translation>Ninguna mesa responde a ese código. Comprueba cada carácter con el anfitrión. Si es correcto, su mesa está cerrada o ha perdido su relé por un momento.</translation>
    </message>
    <message>
      <source>The host has revoked that invite. Ask them for the new one.</source>
      <translation>El anfitrión ha anulado esa invitación. Pídele la nueva.</translation>
    </message>
    <message>
      <source>That invite is not for the table that is open there now. Ask the host for a new one.</source>
      <translation>Esa invitación no es para la mesa abierta ahora. Pide otra al anfitrión.</translation>
    </message>
    <message>
      <source>That table admits by invite only. Ask for its invite.</source>
      <translation>Esa mesa solo admite con invitación. Pídela.</translation>
    </message>
    <message>
      <source>The table is full. Ask the host to make room.</source>
      <translation>La mesa está llena. Pide al anfitrión que haga sitio.</translation>
    </message>
    <message>
      <source>A game is under way, with no seat to give. Try again when it ends, or join to watch.</source>
      <translation>Hay una partida en curso, sin asientos libres. Prueba cuando termine, o únete para mirar.</translation>
    </message>
    <message>
      <source>The host did not let you in. Ask them for an invite.</source>
      <translation>El anfitrión no te dejó entrar. Pídele una invitación.</translation>
    </message>
    <message>
      <source>The host did not answer. Tell them that you are knocking, or ask for an invite.</source>
      <translation>El anfitrión no respondió. Dile que estás llamando, o pide una invitación.</translation>
    </message>
    <message>
      <source>Too many people are knocking. Try again in a moment.</source>
      <translation>Hay demasiada gente llamando. Prueba en un momento.</translation>
    </message>
    <message>
      <source>The host does not allow watchers. Ask them to, or join as a player.</source>
      <translation>El anfitrión no admite espectadores. Pídeselo, o únete para jugar.</translation>
    </message>
    <message>
      <source>This computer has already watched this game or held another seat in it, so it would know too much. Wait for the next game.</source>
      <translation>Este ordenador ya miró esta partida u ocupó otro asiento en ella, y sabría demasiado. Espera a la siguiente.</translation>
    </message>
    <message>
      <source>The host removed you from the table.</source>
      <translation>El anfitrión te quitó de la mesa.</translation>
    </message>
    <message>
      <source>The host gave your seat to someone else while you were away.</source>
      <translation>El anfitrión dio tu asiento a otra persona en tu ausencia.</translation>
    </message>
    <message>
      <source>Your place at this table has been opened in another window.</source>
      <translation>Tu asiento en esta mesa se ha abierto en otra ventana.</translation>
    </message>
    <message>
      <source>The host has opened a new table, which you can join like any other. If they continue an unfinished game, your seat in it is kept.</source>
      <translation>El anfitrión ha abierto una mesa nueva, a la que puedes unirte como a cualquier otra. Si continúa una partida sin terminar, conservas tu asiento en ella.</translation>
    </message>
    <message>
      <source>The host has left, and the table is closed.</source>
      <translation>El anfitrión se ha ido y la mesa está cerrada.</translation>
    </message>
    <message>
      <source>The host has left. If they open this game again, you will be back in your seat.</source>
      <translation>El anfitrión se ha ido. Si vuelve a abrir esta partida, recuperarás tu asiento.</translation>
    </message>
    <message>
      <source>The host sent something that makes no sense, so you have left. Ask them to restart or update Fireworks.</source>
      <translation>El anfitrión envió algo sin sentido, así que has salido. Pídele que reinicie o actualice Fireworks.</translation>
    </message>
    <message>
      <source>The host sent you away, for a reason that only a newer Fireworks knows. Update yours.</source>
      <translation>El anfitrión te ha despedido por un motivo que solo conoce un Fireworks más reciente. Actualiza el tuyo.</translation>
    </message>
    <message>
      <source>Paste an invite, or type a table code or the host’s address.</source>
      <translation>Pega una invitación, o escribe un código de mesa o la dirección del anfitrión.</translation>
    </message>
    <message>
      <source>That invite is cut short or changed. Copy the whole of it again.</source>
      <translation>Esa invitación está cortada o alterada. Vuelve a copiarla entera.</translation>
    </message>
    <message>
      <source>That invite is from a newer Fireworks. Update yours.</source>
      <translation>Esa invitación es de un Fireworks más nuevo. Actualiza el tuyo.</translation>
    </message>
    <message>
      <source>That is not an invite, a table code such as K7QD-2MXF, or an address such as 192.168.1.20.</source>
      <translation>Eso no es una invitación, un código de mesa como K7QD-2MXF ni una dirección como 192.168.1.20.</translation>
    </message>
    <message>
      <source>There can be at most {count} relays.</source>
      <translation>Puede haber {count} relés como máximo.</translation>
    </message>
    <message>
      <source>“{word}” is not a relay’s address, such as tcp://example.org:4001 or wss://example.org.</source>
      <translation>«{word}» no es la dirección de un relé, como tcp://example.org:4001 o wss://example.org.</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only, so it uses no relay on another.</source>
      <translation>Fireworks está limitado a este ordenador, así que no usa relés de otros.</translation>
    </message>
    <message>
      <source>Over the internet, free public servers may pass the game along. Least Authority and the Magic Wormhole project run them. They see the players’ internet addresses and when they send something, but never a card, a name or the chat.</source>
      <translation>Por internet, unos servidores públicos gratuitos pueden transmitir la partida. Los mantienen Least Authority y el proyecto Magic Wormhole. Ven las direcciones de internet de los jugadores y cuándo envían algo, pero nunca una carta, un nombre ni el chat.</translation>
    </message>
    <message>
      <source>This table may be reached through relays: free public servers that Least Authority and the Magic Wormhole project run. They see your internet address and when you send something, but never a card, a name or the chat. If you join, their terms apply to you, and you won’t be asked again.</source>
      <translation>Puede que a esta mesa se llegue a través de relés: servidores públicos y gratuitos de Least Authority y del proyecto Magic Wormhole. Ven tu dirección de internet y cuándo envías algo, pero nunca una carta, un nombre ni el chat. Si te unes, sus condiciones se te aplican y no se te volverá a preguntar.</translation>
    </message>
    <message>
      <source>Get it at {address}</source>
      <translation>Descárgalo en {address}</translation>
    </message>
    <message>
      <source>Ask me for the download.</source>
      <translation>Pídeme la descarga.</translation>
    </message>
    <message>
      <source>Come and play Hanabi, the cooperative card game, with me!</source>
      <translation>¡Ven a jugar conmigo a Hanabi, el juego de cartas cooperativo!</translation>
    </message>
    <message>
      <source>Install Fireworks. It needs no account.</source>
      <translation>Instala Fireworks. No necesita cuenta.</translation>
    </message>
    <message>
      <source>Open it, and paste this whole message.</source>
      <translation>Ábrelo y pega este mensaje entero.</translation>
    </message>
    <message>
      <source>Checking the connection…</source>
      <translation>Comprobando la conexión…</translation>
    </message>
    <message>
      <source>Works from any network</source>
      <translation>Sirve desde cualquier red</translation>
    </message>
    <message>
      <source>Friends outside may get in by the invite, but not by a code.</source>
      <translation>Desde fuera quizá se entre con la invitación, pero no con un código.</translation>
    </message>
    <message>
      <source>Friends outside can’t reach you now.</source>
      <translation>Ahora no se llega a ti desde fuera.</translation>
    </message>
    <message>
      <source>Check that the relay is running, or host again with another.</source>
      <translation>Comprueba que el relé funciona, o vuelve a abrir la mesa con otro.</translation>
    </message>
    <message>
      <source>No relay is in use. Use one, or forward a port and type your public address here.</source>
      <translation>No se usa ningún relé. Usa uno, o redirige un puerto y escribe aquí tu dirección pública.</translation>
    </message>
    <message>
      <source>Copy the invite again, so that it has your public address.</source>
      <translation>Copia otra vez la invitación para que lleve tu dirección pública.</translation>
    </message>
    <message>
      <source>Try another network, name another relay in Preferences, or forward a port and type your public address here.</source>
      <translation>Prueba otra red, indica otro relé en Preferencias, o redirige un puerto y escribe aquí tu dirección pública.</translation>
    </message>
    <message>
      <source>Relay {name}: testing…</source>
      <translation>Relé {name}: comprobando…</translation>
    </message>
    <message>
      <source>Relay {name}: works.</source>
      <translation>Relé {name}: funciona.</translation>
    </message>
    <message>
      <source>Relay {name}: does not answer.</source>
      <translation>Relé {name}: no responde.</translation>
    </message>
    <message>
      <source>Relay {name}: no internet.</source>
      <translation>Relé {name}: sin internet.</translation>
    </message>
    <message>
      <source>Relay {name}: not allowed.</source>
      <translation>Relé {name}: no permitido.</translation>
    </message>
    <message>
      <source>the relay {name}</source>
      <translation>el relé {name}</translation>
    </message>
    <message>
      <source>Asking your router for a port…</source>
      <translation>Pidiendo un puerto a tu router…</translation>
    </message>
    <message>
      <source>Your router has opened {address}.</source>
      <translation>Tu router ha abierto {address}.</translation>
    </message>
    <message>
      <source>No router answered by UPnP.</source>
      <translation>Ningún router respondió por UPnP.</translation>
    </message>
    <message>
      <source>Your router refused to open a port.</source>
      <translation>Tu router se negó a abrir un puerto.</translation>
    </message>
    <message>
      <source>Your provider shares one public address among its customers (carrier NAT).</source>
      <translation>Tu proveedor comparte una dirección pública entre sus clientes (CGNAT).</translation>
    </message>
    <message>
      <source>This copy of Fireworks has no UPnP, so it can’t ask your router for a port.</source>
      <translation>Esta copia de Fireworks no tiene UPnP, así que no puede pedir un puerto a tu router.</translation>
    </message>
    <message>
      <source>Fireworks is set to listen on this computer only.</source>
      <translation>Fireworks está configurado para escuchar solo en este ordenador.</translation>
    </message>
    <message>
      <source>Hosting needs a small temporary file, which can’t be written: {reason}.</source>
      <translation>Para organizar una partida hace falta un pequeño archivo temporal, que no se puede escribir: {reason}.</translation>
    </message>
    <message>
      <source>Can’t listen on {place}: {reason}.</source>
      <translation>No se puede escuchar en {place}: {reason}.</translation>
    </message>
    <message>
      <source>The last moves were not saved, so the game has gone back to turn {turn}. Some of you may have seen cards that are back in your hands.</source>
      <translation>Las últimas jugadas no se guardaron, así que la partida ha vuelto al turno {turn}. Puede que algunos hayáis visto cartas que vuelven a estar en vuestra mano.</translation>
    </message>
    <message>
      <source>{name} knocks, and asks to watch.</source>
      <translation>{name} llama y pide mirar.</translation>
    </message>
    <message>
      <source>{name} has the invite, and asks for a seat.</source>
      <translation>{name} tiene la invitación y pide un asiento.</translation>
    </message>
    <message>
      <source>{name} knocks, and asks for a seat.</source>
      <translation>{name} llama y pide un asiento.</translation>
    </message>
    <message>
      <source>{name} (watching): {text}</source>
      <translation>{name} (mirando): {text}</translation>
    </message>
    <message>
      <source>{name}: {text}</source>
      <translation>{name}: {text}</translation>
    </message>
    <message>
      <source>Your Fireworks: {ours} · the host’s: {theirs}</source>
      <translation>Tu Fireworks: {ours} · el del anfitrión: {theirs}</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Primeros pasos</translation>
    </message>
    <message>
      <source>Saving cards</source>
      <translation>Salvar cartas</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Leer la mesa</translation>
    </message>
    <message>
      <source>Thinking ahead</source>
      <translation>Anticiparse</translation>
    </message>
    <message>
      <source>Last-round plans</source>
      <translation>Planes para el final</translation>
    </message>
    <message>
      <source>Teammates play a card that a hint picks out alone, if it may fit, and discard their oldest unhinted one.</source>
      <translation>Tus compañeros juegan la carta que una pista señala sola, si puede encajar, y descartan la más antigua sin pistas.</translation>
    </message>
    <message>
      <source>One puzzle</source>
      <translation>Un problema</translation>
    </message>
    <message>
      <source>{count} puzzles</source>
      <translation>{count} problemas</translation>
    </message>
    <message>
      <source>{solved} of {total} solved</source>
      <translation>Resueltos: {solved} de {total}</translation>
    </message>
    <message>
      <source>This puzzle comes back tomorrow.</source>
      <translation>Este problema vuelve mañana.</translation>
    </message>
    <message>
      <source>This puzzle comes back in {count} days.</source>
      <translation>Este problema vuelve dentro de {count} días.</translation>
    </message>
    <message>
      <source>The next comes back tomorrow.</source>
      <translation>El próximo vuelve mañana.</translation>
    </message>
    <message>
      <source>The next comes back in {count} days.</source>
      <translation>El próximo vuelve dentro de {count} días.</translation>
    </message>
    <message>
      <source>at least {low}, at most {high}</source>
      <translation>al menos {low}, como mucho {high}</translation>
    </message>
    <message>
      <source>The team scored {score}. With every card in sight, this deal allowed {best}.</source>
      <translation>El equipo logró {score}. Con todas las cartas a la vista, este reparto permitía {best}.</translation>
    </message>
    <message>
      <source>No team could have done better with this deal.</source>
      <translation>Ningún equipo lo habría hecho mejor con este reparto.</translation>
    </message>
    <message>
      <source>Up to {best} points were possible.</source>
      <translation>Eran posibles hasta {best} puntos.</translation>
    </message>
    <message>
      <source>The third bomb exploded: {name} tried {face}.</source>
      <translation>Explotó la tercera bomba: {name} probó el {face}.</translation>
    </message>
    <message>
      <source>Cards not saved</source>
      <translation>Cartas sin salvar</translation>
    </message>
    <message>
      <source>Misleading hints</source>
      <translation>Pistas engañosas</translation>
    </message>
    <message>
      <source>Hints not given</source>
      <translation>Pistas no dadas</translation>
    </message>
    <message>
      <source>Plays left too late</source>
      <translation>Jugadas tardías</translation>
    </message>
    <message>
      <source>Risky plays</source>
      <translation>Jugadas arriesgadas</translation>
    </message>
    <message>
      <source>Rash discards</source>
      <translation>Descartes precipitados</translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Mala suerte</translation>
    </message>
    <message>
      <source>That was the third bomb, which ended the game.</source>
      <translation>Fue la tercera bomba, que acabó la partida.</translation>
    </message>
    <message>
      <source>You could have saved {holder}’s {face}</source>
      <translation>Podías haber salvado el {face} de {holder}</translation>
    </message>
    <message>
      <source>You didn’t save</source>
      <translation>No salvaste</translation>
    </message>
    <message>
      <source>Your hint misled {holder}</source>
      <translation>Tu pista confundió a {holder}</translation>
    </message>
    <message>
      <source>Your hint misled</source>
      <translation>Tu pista confundió</translation>
    </message>
    <message>
      <source>You could have got {holder}’s {face} played</source>
      <translation>Podías haber hecho jugar el {face} de {holder}</translation>
    </message>
    <message>
      <source>You didn’t hint</source>
      <translation>No señalaste</translation>
    </message>
    <message>
      <source>You had a card to play</source>
      <translation>Tenías una carta para jugar</translation>
    </message>
    <message>
      <source>You put off a play</source>
      <translation>Tardaste en jugar</translation>
    </message>
    <message>
      <source>You could have avoided a bomb</source>
      <translation>Podías haber evitado una bomba</translation>
    </message>
    <message>
      <source>You had a better move than that discard</source>
      <translation>Tenías una jugada mejor que ese descarte</translation>
    </message>
    <message>
      <source>{name} could have saved {holder}’s {face}</source>
      <translation>{name} podía haber salvado el {face} de {holder}</translation>
    </message>
    <message>
      <source>{name} didn’t save</source>
      <translation>{name} no salvó</translation>
    </message>
    <message>
      <source>{name}’s hint misled {holder}</source>
      <translation>La pista de {name} confundió a {holder}</translation>
    </message>
    <message>
      <source>{name}’s hint misled</source>
      <translation>{name} confundió con</translation>
    </message>
    <message>
      <source>{name} could have got {holder}’s {face} played</source>
      <translation>{name} podía haber hecho jugar el {face} de {holder}</translation>
    </message>
    <message>
      <source>{name} didn’t hint</source>
      <translation>{name} no señaló</translation>
    </message>
    <message>
      <source>{name} had a card to play</source>
      <translation>{name} tenía una carta para jugar</translation>
    </message>
    <message>
      <source>{name} put off a play</source>
      <translation>{name} tardó en jugar</translation>
    </message>
    <message>
      <source>{name} could have avoided a bomb</source>
      <translation>{name} podía haber evitado una bomba</translation>
    </message>
    <message>
      <source>{name} had a better move than that discard</source>
      <translation>{name} tenía una jugada mejor que ese descarte</translation>
    </message>
    <message>
      <source>{holder} took it for a card to play, and there was a token to put that right.</source>
      <translation>{holder} la tomaba por jugable, y había una ficha para corregirlo.</translation>
    </message>
    <message>
      <source>It was {holder}’s next discard, and there was a token to keep it with.</source>
      <translation>Era el próximo descarte de {holder}, y había una ficha para salvarla.</translation>
    </message>
    <message>
      <source>It made {face} look like a card to play, and {holder} believed it.</source>
      <translation>Hizo que el {face} pareciera jugable, y {holder} se lo creyó.</translation>
    </message>
    <message>
      <source>It made {face} look useless, and {holder} believed it.</source>
      <translation>Hizo que el {face} pareciera inútil, y {holder} se lo creyó.</translation>
    </message>
    <message>
      <source>{holder} couldn’t know that it fitted, and there was a token to say so in time.</source>
      <translation>{holder} no podía saber que encajaba, y había una ficha para decírselo a tiempo.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight proved that a card fitted, and putting it off was costly.</source>
      <translation>Las pistas y las cartas a la vista probaban que una carta encajaba, y esperar salió caro.</translation>
    </message>
    <message>
      <source>By what the hints meant, there was a card to play, and putting it off was costly.</source>
      <translation>Por lo que significaban las pistas había una carta para jugar, y esperar salió caro.</translation>
    </message>
    <message>
      <source>The hints and the cards in sight showed that this card couldn’t fit.</source>
      <translation>Las pistas y las cartas a la vista mostraban que esa carta no podía encajar.</translation>
    </message>
    <message>
      <source>By what the hints meant, this card was only a guess, and there was a safe move.</source>
      <translation>Por lo que significaban las pistas, jugar esa carta era adivinar, y había una jugada segura.</translation>
    </message>
    <message>
      <source>A discard draws a card, and the deck was running out too fast for that.</source>
      <translation>Al descartar se roba, y el mazo se agotaba demasiado rápido para eso.</translation>
    </message>
    <message>
      <source>For all that the hints had said, this card might be needed, and there was a safer move.</source>
      <translation>Según las pistas, esa carta podía hacer falta, y había una jugada más segura.</translation>
    </message>
    <message>
      <source>It was a last copy, but no token was left to save it with.</source>
      <translation>Era una última copia, pero no quedaba ficha para salvarla.</translation>
    </message>
    <message>
      <source>It was a last copy, but nobody had a fair chance to save it.</source>
      <translation>Era una última copia, pero nadie tuvo ocasión real de salvarla.</translation>
    </message>
    <message>
      <source>From that seat it was a fair play, and nobody could see the bomb coming in time.</source>
      <translation>Desde ese asiento era una jugada razonable, y nadie pudo prever la bomba a tiempo.</translation>
    </message>
    <message>
      <source>Only someone who saw every card, and the order of the deck, could have done better.</source>
      <translation>Solo quien viera todas las cartas y el orden del mazo lo habría hecho mejor.</translation>
    </message>
    <message>
      <source>Tell {name} about {topic}.</source>
      <translation>Da a {name} la pista «{topic}».</translation>
    </message>
    <message>
      <source>Play {face}.</source>
      <translation>Juega el {face}.</translation>
    </message>
    <message>
      <source>Discard {face}.</source>
      <translation>Descarta el {face}.</translation>
    </message>
    <message>
      <source>Sharp bots score {score} on this deal.</source>
      <translation>Los bots expertos logran {score} con este reparto.</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed} {before} → {after}</source>
      <translation>Turno {turn}: {deed} {before} → {after}</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>Estándar</translation>
    </message>
    <message>
      <source>Rainbows</source>
      <translation>Arcoíris</translation>
    </message>
    <message>
      <source>Limited rainbows</source>
      <translation>Arcoíris limitado</translation>
    </message>
    <message>
      <source>Wildcards</source>
      <translation>Comodines</translation>
    </message>
    <message>
      <source>Limited wildcards</source>
      <translation>Comodines limitados</translation>
    </message>
    <message>
      <source>Five suits. The place to start.</source>
      <translation>Cinco colores. Ideal para empezar.</translation>
    </message>
    <message>
      <source>A sixth suit, hinted like any other colour.</source>
      <translation>Un sexto color, con pistas como los demás.</translation>
    </message>
    <message>
      <source>A sixth suit with only one of each card.</source>
      <translation>Un sexto color, con una copia de cada carta.</translation>
    </message>
    <message>
      <source>A sixth suit that every colour hint touches.</source>
      <translation>Un sexto color que toda pista de color toca.</translation>
    </message>
    <message>
      <source>Wildcards, with only one of each. The hardest.</source>
      <translation>Comodines, uno de cada. El más difícil.</translation>
    </message>
    <message>
      <source>Fireworks rules</source>
      <translation>Reglas Fireworks</translation>
    </message>
    <message>
      <source>Tabletop rules</source>
      <translation>Reglas originales</translation>
    </message>
    <message>
      <source>Custom rules</source>
      <translation>Reglas propias</translation>
    </message>
    <message>
      <source>Playing a 5 earns a hint token</source>
      <translation>Jugar un 5 da una ficha de pista</translation>
    </message>
    <message>
      <source>You may discard even when all 8 hint tokens are unused</source>
      <translation>Se puede descartar aunque queden las 8 fichas</translation>
    </message>
    <message>
      <source>The third bomb makes the score 0</source>
      <translation>La tercera bomba deja los puntos en 0</translation>
    </message>
    <message>
      <source>Memory game</source>
      <translation>Juego de memoria</translation>
    </message>
    <message>
      <source>A hint shows for one round only, with no aids and no old log, as with real cards.</source>
      <translation>Cada pista se ve solo una ronda, sin ayudas ni registro anterior, como con cartas reales.</translation>
    </message>
    <message>
      <source>Only deals that can be won</source>
      <translation>Solo repartos ganables</translation>
    </message>
    <message>
      <source>A perfect score would be possible with every card in sight.</source>
      <translation>La puntuación perfecta sería posible viendo todas las cartas.</translation>
    </message>
    <message>
      <source>No conventions</source>
      <translation>Sin convenciones</translation>
    </message>
    <message>
      <source>Basic conventions</source>
      <translation>Convenciones básicas</translation>
    </message>
    <message>
      <source>All conventions</source>
      <translation>Todas las convenciones</translation>
    </message>
    <message>
      <source>Just play, and the bots learn your ways. Best for a first game.</source>
      <translation>Juega sin más: los bots se adaptan a ti. Ideal para empezar.</translation>
    </message>
    <message>
      <source>A hint means “play this” or “keep this”, and you discard your oldest unhinted card.</source>
      <translation>Una pista dice «juega esto» o «guarda esto», y descartas tu carta más antigua sin pistas.</translation>
    </message>
    <message>
      <source>For keen players: a hint can also ask for a card that it doesn’t touch.</source>
      <translation>Para aficionados: una pista también puede pedir una carta que no toca.</translation>
    </message>
    <message>
      <source>For experts: even a discard can be a signal.</source>
      <translation>Para expertos: hasta un descarte puede ser una señal.</translation>
    </message>
    <message>
      <source>No deal that can be won was found for this deck, size of hand and number of players. Change one of them, or turn off “Only deals that can be won”.</source>
      <translation>No se ha encontrado ningún reparto ganable para esta baraja, este tamaño de mano y este número de jugadores. Cambia alguno o desactiva «Solo repartos ganables».</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>La partida ha terminado.</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>No es tu turno.</translation>
    </message>
    <message>
      <source>That card is not in your hand.</source>
      <translation>Esa carta no está en tu mano.</translation>
    </message>
    <message>
      <source>These rules allow no discard with all {count} hint tokens.</source>
      <translation>Estas reglas no permiten descartar con las {count} fichas de pista.</translation>
    </message>
    <message>
      <source>No hint token is left. A discard earns one back.</source>
      <translation>No quedan fichas de pista. Un descarte recupera una.</translation>
    </message>
    <message>
      <source>You can't give yourself a hint.</source>
      <translation>No puedes darte una pista.</translation>
    </message>
    <message>
      <source>Nobody sits there.</source>
      <translation>Ahí no se sienta nadie.</translation>
    </message>
    <message>
      <source>No hint may name that in this mode.</source>
      <translation>Ninguna pista puede nombrar eso en este modo.</translation>
    </message>
    <message>
      <source>A hint must touch a card.</source>
      <translation>Una pista debe tocar alguna carta.</translation>
    </message>
    <message>
      <source>The game is unfinished.</source>
      <translation>La partida está sin terminar.</translation>
    </message>
    <message>
      <source>The third bomb exploded.</source>
      <translation>Explotó la tercera bomba.</translation>
    </message>
    <message>
      <source>Every stack is complete.</source>
      <translation>Todas las pilas están completas.</translation>
    </message>
    <message>
      <source>No card that is left can be played.</source>
      <translation>No queda ninguna carta jugable.</translation>
    </message>
    <message>
      <source>The deck ran out and the last round was played.</source>
      <translation>Se agotó el mazo y se jugó la última ronda.</translation>
    </message>
    <message>
      <source>The team gave up.</source>
      <translation>El equipo se rindió.</translation>
    </message>
    <message>
      <source>These rules make that a 0; the stacks held {count}.</source>
      <translation>Con estas reglas es un 0; las pilas sumaban {count}.</translation>
    </message>
    <message>
      <source>The whole sky is alight!</source>
      <translation>¡Todo el cielo se ilumina!</translation>
    </message>
    <message>
      <source>So close to perfect!</source>
      <translation>¡Casi perfecto!</translation>
    </message>
    <message>
      <source>A dazzling show.</source>
      <translation>Un espectáculo deslumbrante.</translation>
    </message>
    <message>
      <source>A fine show.</source>
      <translation>Un buen espectáculo.</translation>
    </message>
    <message>
      <source>A few sparks, at least.</source>
      <translation>Unas chispas, al menos.</translation>
    </message>
    <message>
      <source>{name}’s table</source>
      <translation>Mesa de {name}</translation>
    </message>
    <message>
      <source>Play on from turn {turn}</source>
      <translation>Seguir desde el turno {turn}</translation>
    </message>
    <message>
      <source>Play this deal again</source>
      <translation>Repetir este reparto</translation>
    </message>
    <message>
      <source>{name} takes {other}’s hand.</source>
      <translation>{name} toma la mano de {other}.</translation>
    </message>
    <message>
      <source>To change who plays, open a seat’s ⋯ menu.</source>
      <translation>Para cambiar quién juega, abre el menú ⋯ de un asiento.</translation>
    </message>
    <message>
      <source>No discard at 8 tokens</source>
      <translation>Sin descarte con 8 fichas</translation>
    </message>
    <message>
      <source>Three bombs score 0</source>
      <translation>Tres bombas: 0 puntos</translation>
    </message>
    <message>
      <source>The third bomb ends the game, and you keep your points</source>
      <translation>La tercera bomba acaba la partida, y conserváis los puntos</translation>
    </message>
    <message>
      <source>A move can be taken back if everyone agrees</source>
      <translation>Se puede deshacer una jugada si todos aceptan</translation>
    </message>
    <message>
      <source>Allow take-backs</source>
      <translation>Permitir deshacer jugadas</translation>
    </message>
    <message>
      <source>A move can be undone if everyone agrees.</source>
      <translation>Se puede deshacer una jugada si todos aceptan.</translation>
    </message>
    <message>
      <source>Allow “Suggest a move”</source>
      <translation>Permitir «Sugerir jugada»</translation>
    </message>
    <message>
      <source>A bot shows what it would do in your place.</source>
      <translation>Un bot muestra qué haría en tu lugar.</translation>
    </message>
    <message>
      <source>Allow “Explain the hint”</source>
      <translation>Permitir «Explicar la pista»</translation>
    </message>
    <message>
      <source>The coach says what a hint asks of you.</source>
      <translation>Se te explica qué te pide una pista.</translation>
    </message>
    <message>
      <source>Preview hints</source>
      <translation>Vista previa de pistas</translation>
    </message>
    <message>
      <source>Before you give a hint, see how it would be read.</source>
      <translation>Antes de dar una pista, ves cómo se entendería.</translation>
    </message>
    <message>
      <source>Chat during play</source>
      <translation>Chat durante el juego</translation>
    </message>
    <message>
      <source>Talk could give a card away.</source>
      <translation>Hablar podría delatar una carta.</translation>
    </message>
    <message>
      <source>Allow watchers</source>
      <translation>Permitir espectadores</translation>
    </message>
    <message>
      <source>They see every hand.</source>
      <translation>Ven todas las manos.</translation>
    </message>
    <message>
      <source>Cat</source>
      <translation>Gato</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Búho</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>Zorro</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>Conejo</translation>
    </message>
    <message>
      <source>Bear</source>
      <translation>Oso</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>Panda</translation>
    </message>
    <message>
      <source>Mouse</source>
      <translation>Ratón</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pingüino</translation>
    </message>
    <message>
      <source>Dog</source>
      <translation>Perro</translation>
    </message>
    <message>
      <source>Sheep</source>
      <translation>Oveja</translation>
    </message>
    <message>
      <source>Koala</source>
      <translation>Koala</translation>
    </message>
    <message>
      <source>Raccoon</source>
      <translation>Mapache</translation>
    </message>
    <message>
      <source>A bot</source>
      <translation>Un bot</translation>
    </message>
    <message>
      <source>Playing a 5 earns no hint token</source>
      <translation>Jugar un 5 no da ficha de pista</translation>
    </message>
    <message>
      <source>Sets no best score</source>
      <translation>No marca récord</translation>
    </message>
    <message>
      <source>A chosen deal</source>
      <translation>Reparto elegido</translation>
    </message>
    <message>
      <source>The host chose the deal, and may know it</source>
      <translation>El anfitrión eligió el reparto y puede conocerlo</translation>
    </message>
    <message>
      <source>No take-backs</source>
      <translation>Sin deshacer</translation>
    </message>
    <message>
      <source>No chat during play</source>
      <translation>Sin chat durante la partida</translation>
    </message>
    <message>
      <source>Watchers allowed</source>
      <translation>Con espectadores</translation>
    </message>
    <message>
      <source>No suggestions</source>
      <translation>Sin sugerencias</translation>
    </message>
    <message>
      <source>Suggestions allowed</source>
      <translation>Con sugerencias</translation>
    </message>
    <message>
      <source>Hints are not explained</source>
      <translation>Las pistas no se explican</translation>
    </message>
    <message>
      <source>Hints are not previewed</source>
      <translation>Sin vista previa de pistas</translation>
    </message>
    <message>
      <source>Clocks: {bank} and {seconds} s a turn</source>
      <translation>Relojes: {bank} y {seconds} s por turno</translation>
    </message>
    <message>
      <source>two</source>
      <translation>dos</translation>
    </message>
    <message>
      <source>three</source>
      <translation>tres</translation>
    </message>
    <message>
      <source>four</source>
      <translation>cuatro</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinco</translation>
    </message>
    <message>
      <source>six</source>
      <translation>seis</translation>
    </message>
    <message>
      <source>{to}, those {count} were {suit}</source>
      <translation>{to}, esas {count} eran de color {suit}</translation>
    </message>
    <message>
      <source>{to}, these {count} are {suit}</source>
      <translation>{to}, estas {count} son de color {suit}</translation>
    </message>
    <message>
      <source>{to}, that one was {suit}</source>
      <translation>{to}, esa era de color {suit}</translation>
    </message>
    <message>
      <source>{to}, this one is {suit}</source>
      <translation>{to}, esta es de color {suit}</translation>
    </message>
    <message>
      <source>{to}, those {count} were {rank}s</source>
      <translation>{to}, esas {count} eran un {rank}</translation>
    </message>
    <message>
      <source>{to}, these {count} are {rank}s</source>
      <translation>{to}, estas {count} son un {rank}</translation>
    </message>
    <message>
      <source>{to}, that one was a {rank}</source>
      <translation>{to}, esa era un {rank}</translation>
    </message>
    <message>
      <source>{to}, this one is a {rank}</source>
      <translation>{to}, esta es un {rank}</translation>
    </message>
    <message>
      <source>Suggested: discard card {place} from the left.</source>
      <translation>Sugerencia: descarta la carta {place} desde la izquierda.</translation>
    </message>
    <message>
      <source>Suggested: play card {place} from the left.</source>
      <translation>Sugerencia: juega la carta {place} desde la izquierda.</translation>
    </message>
    <message>
      <source>Suggested: tell {name} about {topic}.</source>
      <translation>Sugerencia: da a {name} la pista «{topic}».</translation>
    </message>
    <message>
      <source>That earns a hint token.</source>
      <translation>Así ganas una ficha de pista.</translation>
    </message>
    <message>
      <source>By the hints and the cards in sight it must be {faces}, so it fits.</source>
      <translation>Por las pistas y las cartas a la vista tiene que ser {faces}, así que encaja.</translation>
    </message>
    <message>
      <source>The hints point at it as a card to play, so it should be {faces}.</source>
      <translation>Las pistas la señalan como carta para jugar, así que debería ser {faces}.</translation>
    </message>
    <message>
      <source>{name}’s {face}</source>
      <translation>{face} de {name}</translation>
    </message>
    <message>
      <source>Saving {cards} can wait, since {names} can play first.</source>
      <translation>Salvar {cards} puede esperar, porque antes hay una jugada para {names}.</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, a last copy that is next to be discarded.</source>
      <translation>Sigue en peligro: {cards}, una última copia que es el próximo descarte.</translation>
    </message>
    <message>
      <source>Still at risk: {cards}, last copies that are next to be discarded.</source>
      <translation>Siguen en peligro: {cards}, últimas copias que son los próximos descartes.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} asks for no play.</source>
      <translation>La pista «{topic}» de {name} no pide jugar.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may only mean “keep it”.</source>
      <translation>La pista «{topic}» de {name} quizá solo diga «guárdala».</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} is for a card that may not fit yet.</source>
      <translation>La pista «{topic}» de {name} es para una carta que quizá aún no encaje.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} may not mean what it seems to.</source>
      <translation>La pista de {name} sobre {topic} quizá no signifique lo que parece.</translation>
    </message>
    <message>
      <source>{name}’s hint about {topic} can wait: this comes first.</source>
      <translation>La pista «{topic}» de {name} puede esperar: esto va antes.</translation>
    </message>
    <message>
      <source>to draw</source>
      <translation>por robar</translation>
    </message>
    <message>
      <source>useless</source>
      <translation>inútil</translation>
    </message>
    <message>
      <source>fits</source>
      <translation>encaja</translation>
    </message>
    <message>
      <source>fits: {chance}</source>
      <translation>encaja: {chance}</translation>
    </message>
    <message>
      <source>not</source>
      <translation>no</translation>
    </message>
    <message>
      <source>keep</source>
      <translation>guarda</translation>
    </message>
    <message>
      <source>play</source>
      <translation>juega</translation>
    </message>
    <message>
      <source>wait</source>
      <translation>espera</translation>
    </message>
    <message>
      <source>or</source>
      <translation>o</translation>
    </message>
    <message>
      <source>You can try to carry on. The details are in {file}</source>
      <translation>Puedes intentar seguir. Los detalles están en {file}</translation>
    </message>
    <message>
      <source>The log can’t be written, so here is the error: {error}</source>
      <translation>No se puede escribir el registro, así que este es el error: {error}</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Algo ha fallado</translation>
    </message>
    <message>
      <source>Can’t export this game</source>
      <translation>No se puede exportar esta partida</translation>
    </message>
    <message>
      <source>Export this game</source>
      <translation>Exportar esta partida</translation>
    </message>
    <message>
      <source>Save the picture</source>
      <translation>Guardar la imagen</translation>
    </message>
    <message>
      <source>Can’t save the picture</source>
      <translation>No se puede guardar la imagen</translation>
    </message>
    <message>
      <source>The link holds the cards and the moves, but no names or notes. It opens in Fireworks too.</source>
      <translation>El enlace contiene las cartas y las jugadas, pero no nombres ni notas. También se abre en Fireworks.</translation>
    </message>
    <message>
      <source>It gives the day’s deal away, so send it only to those who have played.</source>
      <translation>Revela el reparto del día, así que envíalo solo a quien ya haya jugado.</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>Game files</source>
      <translation>Archivos de partida</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>Pass and play</source>
      <translation>Pasar y jugar</translation>
    </message>
    <message>
      <source>With bots</source>
      <translation>Con bots</translation>
    </message>
    <message>
      <source>With friends</source>
      <translation>Con amigos</translation>
    </message>
    <message>
      <source>Join a game…</source>
      <translation>Unirse a una partida…</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Problemas</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>Open a game file…</source>
      <translation>Abrir un archivo de partida…</translation>
    </message>
    <message>
      <source>Paste a game or an invite</source>
      <translation>Pegar una partida o invitación</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation>Preferencias…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo jugar</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Aprender a jugar</translation>
    </message>
    <message>
      <source>Lessons…</source>
      <translation>Lecciones…</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>Atajos de teclado</translation>
    </message>
    <message>
      <source>Check this computer</source>
      <translation>Comprobar este ordenador</translation>
    </message>
    <message>
      <source>About Fireworks</source>
      <translation>Acerca de Fireworks</translation>
    </message>
    <message>
      <source>Minimise</source>
      <translation>Minimizar</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Zoom</translation>
    </message>
    <message>
      <source>Close window</source>
      <translation>Cerrar ventana</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>&amp;Mesa</translation>
    </message>
    <message>
      <source>&amp;Window</source>
      <translation>&amp;Ventana</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Ayuda</translation>
    </message>
    <message>
      <source>Open a game file</source>
      <translation>Abrir un archivo de partida</translation>
    </message>
    <message>
      <source>that text</source>
      <translation>ese texto</translation>
    </message>
    <message>
      <source>Can’t open {source}</source>
      <translation>No se puede abrir {source}</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>Di algo</translation>
    </message>
    <message>
      <source>Off during play</source>
      <translation>Desactivado al jugar</translation>
    </message>
    <message>
      <source>The players read this only after the game.</source>
      <translation>Los jugadores solo lo leerán tras la partida.</translation>
    </message>
    <message>
      <source>Not sent: there is no connection.</source>
      <translation>No enviado: no hay conexión.</translation>
    </message>
    <message>
      <source>Not sent: chat is off during play.</source>
      <translation>No enviado: el chat está desactivado al jugar.</translation>
    </message>
    <message>
      <source>Not sent: the table is moving to another computer.</source>
      <translation>No enviado: la mesa se muda a otro ordenador.</translation>
    </message>
    <message>
      <source>Has a link. Press {enter} to see it.</source>
      <translation>Tiene un enlace. Pulsa {enter} para verlo.</translation>
    </message>
    <message>
      <source>Has {count} links. Press {enter} to see them.</source>
      <translation>Tiene {count} enlaces. Pulsa {enter} para verlos.</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Read out the clocks</source>
      <translation>Leer los relojes</translation>
    </message>
    <message>
      <source>Your time: {time}.</source>
      <translation>Tu tiempo: {time}.</translation>
    </message>
    <message>
      <source>Invite, code or address</source>
      <translation>Invitación, código o dirección</translation>
    </message>
    <message>
      <source>Friend’s code or link</source>
      <translation>Código o enlace de un amigo</translation>
    </message>
    <message>
      <source>A second player at this computer (optional)</source>
      <translation>Otra persona en este ordenador (opcional)</translation>
    </message>
    <message>
      <source>Only watch</source>
      <translation>Solo mirar</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Unirse</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Stop waiting</source>
      <translation>Dejar de esperar</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Mesas</translation>
    </message>
    <message>
      <source>Join a game</source>
      <translation>Unirse a una partida</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Más opciones</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>Olvidar</translation>
    </message>
    <message>
      <source>Waiting for the host to let you in…</source>
      <translation>Esperando a que el anfitrión te deje entrar…</translation>
    </message>
    <message>
      <source>Waiting. You will be seated as soon as the table can be reached…</source>
      <translation>Esperando. Te sentarás en cuanto se pueda llegar a la mesa…</translation>
    </message>
    <message>
      <source>You need not wait.</source>
      <translation>No hace falta que esperes.</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <source>Trying {ways}…</source>
      <translation>Probando {ways}…</translation>
    </message>
    <message>
      <source>You lead the replay</source>
      <translation>Guías la repetición</translation>
    </message>
    <message>
      <source>Pick a card to point at it.</source>
      <translation>Elige una carta para señalarla.</translation>
    </message>
    <message>
      <source>Following {name}</source>
      <translation>Sigues a {name}</translation>
    </message>
    <message>
      <source>Only you see these moves.</source>
      <translation>Solo tú ves estas jugadas.</translation>
    </message>
    <message>
      <source>{name} leads a replay.</source>
      <translation>{name} guía una repetición.</translation>
    </message>
    <message>
      <source>{name} points at the lit card</source>
      <translation>{name} señala la carta iluminada</translation>
    </message>
    <message>
      <source>Watching {name} try a line</source>
      <translation>{name} prueba otras jugadas</translation>
    </message>
    <message>
      <source>Look on my own</source>
      <translation>Ir por mi cuenta</translation>
    </message>
    <message>
      <source>Follow</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <source>Lead</source>
      <translation>Guiar</translation>
    </message>
    <message>
      <source>Lead the replay</source>
      <translation>Guiar la repetición</translation>
    </message>
    <message>
      <source>Stop leading</source>
      <translation>Dejar de guiar</translation>
    </message>
    <message>
      <source>{name} points at: {card}</source>
      <translation>{name} señala: {card}</translation>
    </message>
    <message>
      <source>Leave this game?</source>
      <translation>¿Salir de esta partida?</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>Save and leave</source>
      <translation>Guardar y salir</translation>
    </message>
    <message>
      <source>Close this table?</source>
      <translation>¿Cerrar esta mesa?</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>Cerrar la mesa</translation>
    </message>
    <message>
      <source>It is saved: you can continue it from the home screen.</source>
      <translation>Está guardada: puedes continuarla desde el inicio.</translation>
    </message>
    <message>
      <source>You are the host, so play stops for everyone until you continue it from the home screen.</source>
      <translation>Eres el anfitrión: el juego se detiene para todos hasta que lo continúes desde el inicio.</translation>
    </message>
    <message>
      <source>The others will see that you are away. You can come back from the home screen.</source>
      <translation>Los demás verán que estás ausente. Puedes volver desde el inicio.</translation>
    </message>
    <message>
      <source>Let a bot play for me</source>
      <translation>Que un bot juegue por mí</translation>
    </message>
    <message>
      <source>The others play on.</source>
      <translation>Los demás siguen jugando.</translation>
    </message>
    <message>
      <source>A bot plays for them, and the rest of you play on.</source>
      <translation>Un bot juega en su lugar, y los demás seguís.</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <translation>¿Quién se va?</translation>
    </message>
    <message>
      <source>Only one of us is leaving…</source>
      <translation>Solo se va una persona…</translation>
    </message>
    <message>
      <source>That computer will hold the deck.</source>
      <translation>Ese ordenador guardará el mazo.</translation>
    </message>
    <message>
      <source>Who will be the host?</source>
      <translation>¿Quién será el anfitrión?</translation>
    </message>
    <message>
      <source>Hand the table over…</source>
      <translation>Ceder la mesa…</translation>
    </message>
    <message>
      <source>The others go on without you.</source>
      <translation>Los demás siguen sin ti.</translation>
    </message>
    <message>
      <source>Go to the table</source>
      <translation>Ir a la mesa</translation>
    </message>
    <message>
      <source>It is your turn at your friends’ table.</source>
      <translation>Te toca en la mesa de tus amigos.</translation>
    </message>
    <message>
      <source>Your friends have dealt the cards, and you have a hand.</source>
      <translation>Tus amigos han repartido, y tienes una mano.</translation>
    </message>
    <message>
      <source>The game has begun</source>
      <translation>La partida ha empezado</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>Aún no</translation>
    </message>
    <message>
      <source>Open this link in your browser?</source>
      <translation>¿Abrir este enlace en tu navegador?</translation>
    </message>
    <message>
      <source>Link {number} of {count}</source>
      <translation>Enlace {number} de {count}</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>Enlace</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Sitio</translation>
    </message>
    <message>
      <source>Whole address</source>
      <translation>Dirección completa</translation>
    </message>
    <message>
      <source>Open the link</source>
      <translation>Abrir el enlace</translation>
    </message>
    <message>
      <source>The site’s name has letters that may imitate another site’s, so it is spelled out in code.</source>
      <translation>El nombre del sitio tiene letras que podrían imitar a otro, así que se muestra codificado.</translation>
    </message>
    <message>
      <source>The part before “@” is not the site, and has been left out.</source>
      <translation>La parte anterior a «@» no es el sitio y se ha omitido.</translation>
    </message>
    <message>
      <source>It leads to {host}. The whole address is {address}</source>
      <translation>Lleva a {host}. La dirección completa es {address}</translation>
    </message>
    <message>
      <source>No browser could be started. You can copy the address from here.</source>
      <translation>No se pudo iniciar ningún navegador. Puedes copiar la dirección desde aquí.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <source>Deal the cards</source>
      <translation>Repartir</translation>
    </message>
    <message>
      <source>I’m ready</source>
      <translation>Estoy a punto</translation>
    </message>
    <message>
      <source>Sit in</source>
      <translation>Entrar a jugar</translation>
    </message>
    <message>
      <source>Learn while you wait</source>
      <translation>Aprende mientras esperas</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Back to the replay</source>
      <translation>A la repetición</translation>
    </message>
    <message>
      <source>Last game</source>
      <translation>Última partida</translation>
    </message>
    <message>
      <source>Another deal</source>
      <translation>Otro reparto</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Cambiar…</translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation>Reglas…</translation>
    </message>
    <message>
      <source>Clocks and options…</source>
      <translation>Relojes y opciones…</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Every seat is taken.</source>
      <translation>Todos los asientos están ocupados.</translation>
    </message>
    <message>
      <source>The cards are dealt when {count} players are here.</source>
      <translation>Se reparte cuando haya {count} jugadores.</translation>
    </message>
    <message>
      <source>Paste the invite into a message to your friends. They take their seats here.</source>
      <translation>Pega la invitación en un mensaje a tus amigos. Se sentarán aquí.</translation>
    </message>
    <message>
      <source>This deal needs {count} players.</source>
      <translation>Este reparto necesita {count} jugadores.</translation>
    </message>
    <message>
      <source>Waiting for the host to deal.</source>
      <translation>Esperando a que el anfitrión reparta.</translation>
    </message>
    <message>
      <source>Deal now?</source>
      <translation>¿Repartir ya?</translation>
    </message>
    <message>
      <source>They open it with Continue on their home screen. Meanwhile, guests who come here are sent there.</source>
      <translation>La abre con «Continuar» en su pantalla de inicio. Mientras tanto, los invitados que lleguen aquí irán allí.</translation>
    </message>
    <message>
      <source>Hand the table over</source>
      <translation>Ceder la mesa</translation>
    </message>
    <message>
      <source>Back to the lobby</source>
      <translation>Volver a la sala</translation>
    </message>
    <message>
      <source>Nudge</source>
      <translation>Avisar</translation>
    </message>
    <message>
      <source>Nudge the player whose turn it is</source>
      <translation>Avisar a quien le toca</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>The game ends once everyone who is here agrees.</source>
      <translation>La partida termina cuando todos los presentes acepten.</translation>
    </message>
    <message>
      <source>The table can’t be reached, so only you leave the game.</source>
      <translation>No se puede conectar con la mesa, así que solo tú dejas la partida.</translation>
    </message>
    <message>
      <source>You can play it with bots instead, but then you leave this table.</source>
      <translation>Puedes jugarla con bots, pero entonces dejas esta mesa.</translation>
    </message>
    <message>
      <source>Leave and play with bots</source>
      <translation>Salir y jugar con bots</translation>
    </message>
    <message>
      <source>Stay at the table</source>
      <translation>Seguir en la mesa</translation>
    </message>
    <message>
      <source>It is a new game for the whole table, and won’t count towards your best scores.</source>
      <translation>Es una partida nueva para toda la mesa y no cuenta para tus récords.</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <source>The table has moved on from this game.</source>
      <translation>La mesa ya ha dejado atrás esta partida.</translation>
    </message>
    <message>
      <source>Only the host can restart this game for everyone.</source>
      <translation>Solo el anfitrión puede reiniciar esta partida para todos.</translation>
    </message>
    <message>
      <source>For the whole table it needs {count} players who are here.</source>
      <translation>Para toda la mesa hacen falta {count} jugadores presentes.</translation>
    </message>
    <message>
      <source>✓ You are ready</source>
      <translation>✓ Todo listo</translation>
    </message>
    <message>
      <source>Ready for another</source>
      <translation>Quiero otra</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Jugar otra</translation>
    </message>
    <message>
      <source>Watching: {names}</source>
      <translation>Mirando: {names}</translation>
    </message>
    <message>
      <source>Waiting: {names}</source>
      <translation>Esperan: {names}</translation>
    </message>
    <message>
      <source>The host has restarted the game from an earlier turn.</source>
      <translation>El anfitrión ha reiniciado la partida desde un turno anterior.</translation>
    </message>
    <message>
      <source>A new game has been dealt.</source>
      <translation>Se ha repartido una partida nueva.</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>Te toca.</translation>
    </message>
    <message>
      <source>The table has gone back to the lobby.</source>
      <translation>La mesa ha vuelto a la sala.</translation>
    </message>
    <message>
      <source>Go to the lobby</source>
      <translation>Ir a la sala</translation>
    </message>
    <message>
      <source>Your turn – Fireworks</source>
      <translation>Te toca – Fireworks</translation>
    </message>
    <message>
      <source>{name} nudges {other}.</source>
      <translation>{name} avisa a {other}.</translation>
    </message>
    <message>
      <source>You have nudged {other}.</source>
      <translation>Has avisado a {other}.</translation>
    </message>
    <message>
      <source>{name} nudges you: it is your turn.</source>
      <translation>{name} te avisa: te toca.</translation>
    </message>
    <message>
      <source>Your move was not taken back.</source>
      <translation>Tu jugada no se ha deshecho.</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Luego</translation>
    </message>
    <message>
      <source>You have taken over {name}’s hand.</source>
      <translation>Ahora llevas la mano de {name}.</translation>
    </message>
    <message>
      <source>{name} asks for a seat.</source>
      <translation>{name} pide un asiento.</translation>
    </message>
    <message>
      <source>{name} has arrived, and waits for a seat.</source>
      <translation>{name} ha llegado y espera un asiento.</translation>
    </message>
    <message>
      <source>Give {name}’s seat</source>
      <translation>Dar el asiento de {name}</translation>
    </message>
    <message>
      <source>Trying again…</source>
      <translation>Reintentando…</translation>
    </message>
    <message>
      <source>Ask to come back</source>
      <translation>Pedir volver</translation>
    </message>
    <message>
      <source>The table has moved to another computer. Joining it there…</source>
      <translation>La mesa se ha mudado a otro ordenador. Conectando…</translation>
    </message>
    <message>
      <source>The connection to the host is lost. Trying again…</source>
      <translation>Se perdió la conexión con el anfitrión. Reintentando…</translation>
    </message>
    <message>
      <source>Let in</source>
      <translation>Admitir</translation>
    </message>
    <message>
      <source>Turn away</source>
      <translation>Rechazar</translation>
    </message>
    <message>
      <source>{name} is away. Wait, or hand the seat to a bot.</source>
      <translation>{name} está ausente. Espera o da su asiento a un bot.</translation>
    </message>
    <message>
      <source>Can’t host a game</source>
      <translation>No se puede crear la mesa</translation>
    </message>
    <message>
      <source>Can’t open that game</source>
      <translation>No se puede abrir esa partida</translation>
    </message>
    <message>
      <source>Take the seat back</source>
      <translation>Recuperar el asiento</translation>
    </message>
    <message>
      <source>Let a bot play for them</source>
      <translation>Que le sustituya un bot</translation>
    </message>
    <message>
      <source>Play this hand myself</source>
      <translation>Jugar yo esta mano</translation>
    </message>
    <message>
      <source>Put a person here</source>
      <translation>Sentar aquí a una persona</translation>
    </message>
    <message>
      <source>Put a bot here</source>
      <translation>Sentar aquí a un bot</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>Mover a la izquierda</translation>
    </message>
    <message>
      <source>Free this seat for a friend</source>
      <translation>Dejar este asiento a un amigo</translation>
    </message>
    <message>
      <source>Sit out</source>
      <translation>Descansar</translation>
    </message>
    <message>
      <source>Add someone at this computer</source>
      <translation>Añadir a alguien en este ordenador</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Are you sure?</source>
      <translation>¿Seguro?</translation>
    </message>
    <message>
      <source>Do it anyway</source>
      <translation>Hacerlo igualmente</translation>
    </message>
    <message>
      <source>Ask for {name}’s seat</source>
      <translation>Pedir el asiento de {name}</translation>
    </message>
    <message>
      <source>They can ask to come back, and you decide then.</source>
      <translation>Podrá pedir volver, y entonces decides tú.</translation>
    </message>
    <message>
      <source>The game waits until someone takes the seat.</source>
      <translation>La partida espera hasta que alguien ocupe el asiento.</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>¿Quitar a {name}?</translation>
    </message>
    <message>
      <source>Invite friends</source>
      <translation>Invitar a amigos</translation>
    </message>
    <message>
      <source>Rules and options…</source>
      <translation>Reglas y opciones…</translation>
    </message>
    <message>
      <source>Invite…</source>
      <translation>Invitar…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>The table is the new host’s now. Waiting for their Fireworks to say that it has opened…</source>
      <translation>La mesa ya es del nuevo anfitrión. Esperando a que su Fireworks confirme que está abierta…</translation>
    </message>
    <message>
      <source>You have asked to give up. The others must agree.</source>
      <translation>Has propuesto la rendición. Los demás deben aceptar.</translation>
    </message>
    <message>
      <source>{names} wants to give up.</source>
      <translation>{names} quiere rendirse.</translation>
    </message>
    <message>
      <source>{names} want to give up.</source>
      <translation>{names} quieren rendirse.</translation>
    </message>
    <message>
      <source>Give up too</source>
      <translation>Rendirme también</translation>
    </message>
    <message>
      <source>{name} asks to take a move back.</source>
      <translation>{name} pide deshacer una jugada.</translation>
    </message>
    <message>
      <source>Agree</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>Rechazar</translation>
    </message>
    <message>
      <source>A take-back waits for {names} to agree.</source>
      <translation>Para deshacer la jugada falta el permiso de {names}.</translation>
    </message>
    <message>
      <source>The host is leaving, and asks you to host this table. The game will then run on your computer.</source>
      <translation>El anfitrión se va y te pide que alojes esta mesa. La partida pasará a tu ordenador.</translation>
    </message>
    <message>
      <source>Host it</source>
      <translation>Alojarla</translation>
    </message>
    <message>
      <source>The table is moving to {name}’s computer…</source>
      <translation>La mesa se muda al ordenador de {name}…</translation>
    </message>
    <message>
      <source>{name} has been asked to host this table.</source>
      <translation>Se ha pedido a {name} que aloje esta mesa.</translation>
    </message>
    <message>
      <source>No clocks</source>
      <translation>Sin relojes</translation>
    </message>
    <message>
      <source>Quick</source>
      <translation>Rápido</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lento</translation>
    </message>
    <message>
      <source>Minutes at the start</source>
      <translation>Minutos al empezar</translation>
    </message>
    <message>
      <source>min</source>
      <translation>min</translation>
    </message>
    <message>
      <source>Seconds at the start</source>
      <translation>Segundos al empezar</translation>
    </message>
    <message>
      <source>s</source>
      <translation>s</translation>
    </message>
    <message>
      <source>Seconds added each turn</source>
      <translation>Segundos añadidos por turno</translation>
    </message>
    <message>
      <source>Otherwise the clock only shows the overtime.</source>
      <translation>Si no, el reloj solo muestra el exceso.</translation>
    </message>
    <message>
      <source>When time runs out, a bot moves</source>
      <translation>Sin tiempo: juega un bot</translation>
    </message>
    <message>
      <source>Each player starts with</source>
      <translation>Cada uno empieza con</translation>
    </message>
    <message>
      <source>Each turn adds</source>
      <translation>Cada turno añade</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Conexión</translation>
    </message>
    <message>
      <source>Invite</source>
      <translation>Invitación</translation>
    </message>
    <message>
      <source>New invite</source>
      <translation>Nueva invitación</translation>
    </message>
    <message>
      <source>There is a new invite.</source>
      <translation>Hay una nueva invitación.</translation>
    </message>
    <message>
      <source>Your invite stays the same from week to week. After a new one, the old invite and code let nobody in. Those who are here keep their places.</source>
      <translation>Tu invitación es la misma semana tras semana. Con una nueva, la invitación y el código anteriores no dejan entrar a nadie. Quienes ya están conservan su sitio.</translation>
    </message>
    <message>
      <source>Make a new invite?</source>
      <translation>¿Crear una nueva invitación?</translation>
    </message>
    <message>
      <source>The new invite could not be saved, so the old one will work again at your next table.</source>
      <translation>No se pudo guardar la nueva invitación, así que la anterior volverá a valer en tu próxima mesa.</translation>
    </message>
    <message>
      <source>Let friends outside my network join</source>
      <translation>Admitir amigos de fuera de mi red</translation>
    </message>
    <message>
      <source>Use the public relays…</source>
      <translation>Usar los relés públicos…</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>Dirección pública</translation>
    </message>
    <message>
      <source>Public address, or address:port</source>
      <translation>Dirección pública, o dirección:puerto</translation>
    </message>
    <message>
      <source>That is not an address.</source>
      <translation>Eso no es una dirección.</translation>
    </message>
    <message>
      <source>Copy the result</source>
      <translation>Copiar el resultado</translation>
    </message>
    <message>
      <source>Sharp in every seat, with all conventions.</source>
      <translation>Experto en cada asiento, con todas las convenciones.</translation>
    </message>
    <message>
      <source>Your first try</source>
      <translation>Tu primer intento</translation>
    </message>
    <message>
      <source>The bots’ score</source>
      <translation>Puntos de los bots</translation>
    </message>
    <message>
      <source>How many suits?</source>
      <translation>¿Cuántos palos?</translation>
    </message>
    <message>
      <source>Or many at once:</source>
      <translation>O varios a la vez:</translation>
    </message>
    <message>
      <source>Swap in up to two special suits</source>
      <translation>Pon hasta dos palos especiales</translation>
    </message>
    <message>
      <source>One of each card: {usual} becomes {scarce}</source>
      <translation>Una copia por carta: {usual} pasa a ser {scarce}</translation>
    </message>
    <message>
      <source>Best {score}</source>
      <translation>Récord {score}</translation>
    </message>
    <message>
      <source>More decks…</source>
      <translation>Más barajas…</translation>
    </message>
    <message>
      <source>Copy the invite</source>
      <translation>Copiar la invitación</translation>
    </message>
    <message>
      <source>Table code</source>
      <translation>Código de mesa</translation>
    </message>
    <message>
      <source>What can I do?</source>
      <translation>¿Qué puedo hacer?</translation>
    </message>
    <message>
      <source>Connection…</source>
      <translation>Conexión…</translation>
    </message>
    <message>
      <source>Next challenges</source>
      <translation>Próximos retos</translation>
    </message>
    <message>
      <source>Build a deck</source>
      <translation>Crear una baraja</translation>
    </message>
    <message>
      <source>Use this deck</source>
      <translation>Usar esta baraja</translation>
    </message>
    <message>
      <source>Up next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>★ Mastered · {score}</source>
      <translation>★ Dominada · {score}</translation>
    </message>
    <message>
      <source>Rules and options</source>
      <translation>Reglas y opciones</translation>
    </message>
    <message>
      <source>The usual here: bombs cost no points, and a 5 earns no hint token.</source>
      <translation>Lo habitual aquí: las bombas no restan, y un 5 no da ficha.</translation>
    </message>
    <message>
      <source>As in the box: three bombs score 0, and a 5 earns a hint token.</source>
      <translation>Como en la caja: tres bombas son 0 puntos, y un 5 da una ficha.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <source>Optional: a word or a deal code</source>
      <translation>Opcional: palabra o código</translation>
    </message>
    <message>
      <source>Seed or deal code</source>
      <translation>Semilla o código</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>El reparto</translation>
    </message>
    <message>
      <source>Clocks</source>
      <translation>Relojes</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>La mesa</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Conventions are agreements about what hints mean. Each has a lesson.</source>
      <translation>Las convenciones son acuerdos sobre qué significan las pistas. Cada una tiene su lección.</translation>
    </message>
    <message>
      <source>A chosen deal sets no best, since its cards may be known.</source>
      <translation>Un reparto elegido no marca récord, porque sus cartas pueden conocerse.</translation>
    </message>
    <message>
      <source>Leave it empty for a random deal. The same seed always gives the same cards.</source>
      <translation>Déjalo vacío para un reparto al azar. La misma semilla siempre da las mismas cartas.</translation>
    </message>
    <message>
      <source>Choose a face</source>
      <translation>Elige una cara</translation>
    </message>
    <message>
      <source>The stacks so far: {score}</source>
      <translation>Las pilas hasta ahora: {score}</translation>
    </message>
    <message>
      <source>The stacks after the moves that you tried: {score}</source>
      <translation>Las pilas tras las jugadas que probaste: {score}</translation>
    </message>
    <message>
      <source>The same cards. Last time: {score}</source>
      <translation>Las mismas cartas. La última vez: {score}</translation>
    </message>
    <message>
      <source>{name} moves next.</source>
      <translation>Le toca a {name}.</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <translation>Empieza {name}.</translation>
    </message>
    <message>
      <source>This is practice, and won’t count towards your best scores.</source>
      <translation>Es práctica, y no contará para tus récords.</translation>
    </message>
    <message>
      <source>The rules of this game</source>
      <translation>Las reglas de esta partida</translation>
    </message>
    <message>
      <source>Together, build each stack from 1 to 5. In a turn you give a hint, play a card or discard one.</source>
      <translation>Entre todos, completad cada pila del 1 al 5. En un turno das una pista, juegas una carta o descartas una.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <source>{name}’s face: {face}</source>
      <translation>Cara de {name}: {face}</translation>
    </message>
    <message>
      <source>{name}’s level</source>
      <translation>Nivel de {name}</translation>
    </message>
    <message>
      <source>More for {name}</source>
      <translation>Más para {name}</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>Nombre de {name}</translation>
    </message>
    <message>
      <source>Someone here</source>
      <translation>Alguien aquí</translation>
    </message>
    <message>
      <source>A friend</source>
      <translation>Un amigo</translation>
    </message>
    <message>
      <source>You take turns at this screen, with the hands covered in between.</source>
      <translation>Os turnáis en esta pantalla, con las manos tapadas entre turno y turno.</translation>
    </message>
    <message>
      <source>Not playing:</source>
      <translation>No juegan:</translation>
    </message>
    <message>
      <source>A game is under way</source>
      <translation>Hay una partida en curso</translation>
    </message>
    <message>
      <source>You sit the next deal out.</source>
      <translation>Descansas en la próxima partida.</translation>
    </message>
    <message>
      <source>You will be dealt in next time.</source>
      <translation>Jugarás en la próxima partida.</translation>
    </message>
    <message>
      <source>The host has been asked for {name}’s seat.</source>
      <translation>Se ha pedido al anfitrión el asiento de {name}.</translation>
    </message>
    <message>
      <source>Watch this game</source>
      <translation>Ver esta partida</translation>
    </message>
    <message>
      <source>Whoever watches can’t take a seat in this game.</source>
      <translation>Quien mira ya no puede sentarse en esta partida.</translation>
    </message>
    <message>
      <source>It also uses up your first try at this day’s deal.</source>
      <translation>También gasta tu primer intento en este reparto del día.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Pause or resume</source>
      <translation>Pausar o reanudar</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>Jugadores…</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>La partida continúa.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Checking. This takes a few seconds…</source>
      <translation>Comprobando. Tarda unos segundos…</translation>
    </message>
    <message>
      <source>Copy details for a bug report</source>
      <translation>Copiar datos para informar de un error</translation>
    </message>
    <message>
      <source>The report has no names, addresses or invites.</source>
      <translation>El informe no contiene nombres, direcciones ni invitaciones.</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Almacenamiento</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Hosting</source>
      <translation>Abrir una mesa</translation>
    </message>
    <message>
      <source>Nearby tables</source>
      <translation>Búsqueda de mesas</translation>
    </message>
    <message>
      <source>Router</source>
      <translation>Router</translation>
    </message>
    <message>
      <source>Certificate check</source>
      <translation>Comprobación de certificados</translation>
    </message>
    <message>
      <source>Relays</source>
      <translation>Relés</translation>
    </message>
    <message>
      <source>{check}: works.</source>
      <translation>{check}: funciona.</translation>
    </message>
    <message>
      <source>{check}: has a problem.</source>
      <translation>{check}: hay un problema.</translation>
    </message>
    <message>
      <source>{check}: not tried.</source>
      <translation>{check}: sin probar.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <source>Every group</source>
      <translation>Todos los grupos</translation>
    </message>
    <message>
      <source>Choose who played, to see their best and their trend in each mode.</source>
      <translation>Elige un grupo para ver su récord y su evolución en cada modo.</translation>
    </message>
    <message>
      <source>Move between controls</source>
      <translation>Moverse entre controles</translation>
    </message>
    <message>
      <source>Move between cards</source>
      <translation>Moverse entre cartas</translation>
    </message>
    <message>
      <source>Pick a card, or press a button</source>
      <translation>Elegir una carta o pulsar un botón</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>Moverse</translation>
    </message>
    <message>
      <source>At a table, this sheet lists the table’s keys too.</source>
      <translation>En una mesa, esta hoja también muestra sus teclas.</translation>
    </message>
    <message>
      <source>To move: go to a card with the arrow keys, press P, D, C or N, and confirm with {enter}.</source>
      <translation>Para jugar: ve a una carta con las flechas, pulsa P, D, C o N y confirma con {enter}.</translation>
    </message>
    <message>
      <source>Fireworks plays Hanabi, the cooperative card game by Antoine Bauza. It is not made or endorsed by the game’s author or publishers. It is built with Qt, under the LGPL.</source>
      <translation>Fireworks permite jugar a Hanabi, el juego de cartas cooperativo de Antoine Bauza. Ni el autor ni las editoriales del juego lo han creado o respaldado. Usa Qt, bajo la LGPL.</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>Descargas</translation>
    </message>
    <message>
      <source>Fireworks {version}</source>
      <translation>Fireworks {version}</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtrar</translation>
    </message>
    <message>
      <source>Best scores</source>
      <translation>Récords</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Abrir archivo…</translation>
    </message>
    <message>
      <source>No game to show.</source>
      <translation>No hay partidas que mostrar.</translation>
    </message>
    <message>
      <source>Every mode</source>
      <translation>Todos los modos</translation>
    </message>
    <message>
      <source>Any table</source>
      <translation>Cualquier mesa</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Modo</translation>
    </message>
    <message>
      <source>A player’s name</source>
      <translation>Nombre de jugador</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>Ver</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <source>Play with bots</source>
      <translation>Jugar con bots</translation>
    </message>
    <message>
      <source>Your sky is still empty</source>
      <translation>Tu cielo aún está vacío</translation>
    </message>
    <message>
      <source>Each game that you play lights a sky here.</source>
      <translation>Cada partida que juegues iluminará aquí un cielo.</translation>
    </message>
    <message>
      <source>Delete this game?</source>
      <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
      <source>Delete {count} games?</source>
      <translation>¿Eliminar {count} partidas?</translation>
    </message>
    <message>
      <source>This can’t be undone.</source>
      <translation>No se puede deshacer.</translation>
    </message>
    <message>
      <source>First time?</source>
      <translation>¿Primera vez?</translation>
    </message>
    <message>
      <source>One computer</source>
      <translation>Un ordenador</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Empieza ya</translation>
    </message>
    <message>
      <source>Online</source>
      <translation>En línea</translation>
    </message>
    <message>
      <source>Code or link</source>
      <translation>Código o enlace</translation>
    </message>
    <message>
      <source>Hanabi: see every hand but your own</source>
      <translation>Hanabi: ves todas las manos menos la tuya</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lecciones</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <source>Each set of conventions builds on the one before it.</source>
      <translation>Cada conjunto de convenciones amplía el anterior.</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminada</translation>
    </message>
    <message>
      <source>You have finished this lesson.</source>
      <translation>Has terminado esta lección.</translation>
    </message>
    <message>
      <source>Learn wildcards</source>
      <translation>Aprender comodines</translation>
    </message>
    <message>
      <source>Hint, play and discard</source>
      <translation>Pistas, jugar y descartar</translation>
    </message>
    <message>
      <source>Cards of every colour</source>
      <translation>Cartas de todos los colores</translation>
    </message>
    <message>
      <source>Which card to discard</source>
      <translation>Qué carta descartar</translation>
    </message>
    <message>
      <source>A hint says “play it”</source>
      <translation>Una pista dice «juégala»</translation>
    </message>
    <message>
      <source>Which card a hint means</source>
      <translation>A qué carta se refiere</translation>
    </message>
    <message>
      <source>Hint only useful cards</source>
      <translation>Señala solo cartas útiles</translation>
    </message>
    <message>
      <source>A hint says “keep it”</source>
      <translation>Una pista dice «guárdala»</translation>
    </message>
    <message>
      <source>Your hinted card comes first</source>
      <translation>Tu carta con pista va antes</translation>
    </message>
    <message>
      <source>Play a card with no hint</source>
      <translation>Juega una carta sin pista</translation>
    </message>
    <message>
      <source>Wait for a later player</source>
      <translation>Espera a otro jugador</translation>
    </message>
    <message>
      <source>A finesse that fibs</source>
      <translation>Una finesse que miente</translation>
    </message>
    <message>
      <source>One hint, several plays</source>
      <translation>Una pista, varias jugadas</translation>
    </message>
    <message>
      <source>A discard says “careful”</source>
      <translation>Un descarte dice «cuidado»</translation>
    </message>
    <message>
      <source>A useless hint says “play”</source>
      <translation>Una pista inútil dice «juega»</translation>
    </message>
    <message>
      <source>A discard points at a card</source>
      <translation>Un descarte señala una carta</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Noche</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <source>Languages other than English are machine translations.</source>
      <translation>Los idiomas distintos del inglés son traducciones automáticas.</translation>
    </message>
    <message>
      <source>LOOK AND SOUND</source>
      <translation>IMAGEN Y SONIDO</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Texto más grande</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Reducir el movimiento</translation>
    </message>
    <message>
      <source>Play sounds</source>
      <translation>Activar sonidos</translation>
    </message>
    <message>
      <source>WITH FRIENDS</source>
      <translation>CON AMIGOS</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Principiante</translation>
    </message>
    <message>
      <source>Plain cards, and a warning before a sure mistake</source>
      <translation>Cartas sin marcas y un aviso antes de un error seguro</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Experto</translation>
    </message>
    <message>
      <source>Odds and marks on the cards, and no warnings</source>
      <translation>Probabilidades y marcas en las cartas, sin avisos</translation>
    </message>
    <message>
      <source>Warn before a sure bomb or a lost last copy</source>
      <translation>Avisar de bomba segura o de perder una última copia</translation>
    </message>
    <message>
      <source>Count cards for me, with odds</source>
      <translation>Contar cartas por mí, con probabilidades</translation>
    </message>
    <message>
      <source>Mark last copies and dead cards; show pace</source>
      <translation>Marcar últimas copias, cartas muertas y margen</translation>
    </message>
    <message>
      <source>Mark each player’s next discard</source>
      <translation>Marcar el próximo descarte de cada uno</translation>
    </message>
    <message>
      <source>Slowly</source>
      <translation>Despacio</translation>
    </message>
    <message>
      <source>Steadily</source>
      <translation>Con calma</translation>
    </message>
    <message>
      <source>Quickly</source>
      <translation>Rápido</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>Al instante</translation>
    </message>
    <message>
      <source>Bots move</source>
      <translation>Los bots juegan</translation>
    </message>
    <message>
      <source>A left click plays a card or hints its colour. A right click discards it or hints its number.</source>
      <translation>El clic izquierdo juega una carta o indica su color. El derecho la descarta o indica su número.</translation>
    </message>
    <message>
      <source>AT THE TABLE</source>
      <translation>EN LA MESA</translation>
    </message>
    <message>
      <source>Single aids</source>
      <translation>Ayudas una a una</translation>
    </message>
    <message>
      <source>One click makes a move</source>
      <translation>Un clic hace la jugada</translation>
    </message>
    <message>
      <source>The public relays</source>
      <translation>Los relés públicos</translation>
    </message>
    <message>
      <source>Use the public relays when I host friends anywhere</source>
      <translation>Usar los relés públicos al recibir amigos de cualquier lugar</translation>
    </message>
    <message>
      <source>To use your own, list their addresses.</source>
      <translation>Para usar los tuyos, escribe sus direcciones.</translation>
    </message>
    <message>
      <source>Relays: how distant friends reach you</source>
      <translation>Relés: el camino a amigos lejanos</translation>
    </message>
    <message>
      <source>No score counts yet</source>
      <translation>Aún no cuenta ninguna partida</translation>
    </message>
    <message>
      <source>Latest scores: {scores}</source>
      <translation>Últimos resultados: {scores}</translation>
    </message>
    <message>
      <source>Where your points go</source>
      <translation>Adónde van tus puntos</translation>
    </message>
    <message>
      <source>Your teammates’ slips</source>
      <translation>Fallos de tus compañeros</translation>
    </message>
    <message>
      <source>Bad luck: nobody could know</source>
      <translation>Mala suerte: imprevisible</translation>
    </message>
    <message>
      <source>{count} point</source>
      <translation>{count} punto</translation>
    </message>
    <message>
      <source>{count} points</source>
      <translation>{count} puntos</translation>
    </message>
    <message>
      <source>Your missed chances</source>
      <translation>Tus ocasiones perdidas</translation>
    </message>
    <message>
      <source>Another try</source>
      <translation>Otro intento</translation>
    </message>
    <message>
      <source>Solve a puzzle</source>
      <translation>Resolver un problema</translation>
    </message>
    <message>
      <source>Looking through your games…</source>
      <translation>Revisando tus partidas…</translation>
    </message>
    <message>
      <source>A chance that you miss in a game becomes a puzzle here.</source>
      <translation>Una ocasión que pierdas en una partida será aquí un problema.</translation>
    </message>
    <message>
      <source>A puzzle that you get wrong comes back another day.</source>
      <translation>Un problema que falles vuelve otro día.</translation>
    </message>
    <message>
      <source>Grade {grade}</source>
      <translation>Nivel {grade}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Delete this unfinished game</source>
      <translation>Eliminar esta partida sin terminar</translation>
    </message>
    <message>
      <source>{count} more…</source>
      <translation>{count} más…</translation>
    </message>
    <message>
      <source>Delete this unfinished game?</source>
      <translation>¿Eliminar esta partida sin terminar?</translation>
    </message>
    <message>
      <source>It can never be continued.</source>
      <translation>Nunca podrá continuarse.</translation>
    </message>
    <message>
      <source>That gives you no second first try.</source>
      <translation>Eso no te da otro primer intento.</translation>
    </message>
    <message>
      <source>Stop waiting for this table?</source>
      <translation>¿Dejar de esperar a esta mesa?</translation>
    </message>
    <message>
      <source>Can’t delete that game</source>
      <translation>No se puede eliminar esa partida</translation>
    </message>
    <message>
      <source>Unfinished games</source>
      <translation>Partidas sin terminar</translation>
    </message>
    <message>
      <source>Where are your friends?</source>
      <translation>¿Dónde están tus amigos?</translation>
    </message>
    <message>
      <source>Anywhere</source>
      <translation>En cualquier lugar</translation>
    </message>
    <message>
      <source>Over the internet</source>
      <translation>Por internet</translation>
    </message>
    <message>
      <source>On this network</source>
      <translation>En esta red</translation>
    </message>
    <message>
      <source>The same Wi-Fi</source>
      <translation>La misma wifi</translation>
    </message>
    <message>
      <source>Use the public relays?</source>
      <translation>¿Usar los relés públicos?</translation>
    </message>
    <message>
      <source>Don’t use them</source>
      <translation>No usarlos</translation>
    </message>
    <message>
      <source>Use the relays</source>
      <translation>Usar los relés</translation>
    </message>
    <message>
      <source>Join through the public relays?</source>
      <translation>¿Unirte a través de los relés públicos?</translation>
    </message>
    <message>
      <source>{name}’s terms</source>
      <translation>Condiciones de {name}</translation>
    </message>
    <message>
      <source>Discarded</source>
      <translation>Descartes</translation>
    </message>
    <message>
      <source>Still in the hands or the deck</source>
      <translation>Aún en las manos o el mazo</translation>
    </message>
    <message>
      <source>A bright card has one copy left. A struck one has none, so its stack stops there.</source>
      <translation>De una carta brillante queda una copia. De una tachada, ninguna, así que su pila se detiene ahí.</translation>
    </message>
    <message>
      <source>Bombs</source>
      <translation>Bombas</translation>
    </message>
    <message>
      <source>A hint costs one, and a discard earns one back.</source>
      <translation>Una pista cuesta una, y un descarte recupera una.</translation>
    </message>
    <message>
      <source>A card that doesn’t fit explodes one. The third ends the game.</source>
      <translation>Una carta que no encaja hace explotar una. La tercera termina la partida.</translation>
    </message>
    <message>
      <source>Once it is empty, everyone has one more turn.</source>
      <translation>Cuando se agota, todos tienen un turno más.</translation>
    </message>
    <message>
      <source>Hints: {count}</source>
      <translation>Pistas: {count}</translation>
    </message>
    <message>
      <source>The coach is speaking of this card.</source>
      <translation>El entrenador habla de esta carta.</translation>
    </message>
    <message>
      <source>Right-click to write a note.</source>
      <translation>Clic derecho para escribir una nota.</translation>
    </message>
    <message>
      <source>Marked: {mark}.</source>
      <translation>Marcada: {mark}.</translation>
    </message>
    <message>
      <source>! It is the last copy: if it is lost, its stack can’t be finished.</source>
      <translation>! Es la última copia: si se pierde, su pila no podrá completarse.</translation>
    </message>
    <message>
      <source>× It can never be played.</source>
      <translation>× Nunca podrá jugarse.</translation>
    </message>
    <message>
      <source>Note: {text}</source>
      <translation>Nota: {text}</translation>
    </message>
    <message>
      <source>{name}’s note: {text}</source>
      <translation>Nota de {name}: {text}</translation>
    </message>
    <message>
      <source>finessed</source>
      <translation>finesse</translation>
    </message>
    <message>
      <source>chop moved</source>
      <translation>chop movido</translation>
    </message>
    <message>
      <source>known trash</source>
      <translation>inútil segura</translation>
    </message>
    <message>
      <source>More for this card</source>
      <translation>Más para esta carta</translation>
    </message>
    <message>
      <source>{enter} makes the move.</source>
      <translation>{enter} hace la jugada.</translation>
    </message>
    <message>
      <source>{topic}: {preview}</source>
      <translation>{topic}: {preview}</translation>
    </message>
    <message>
      <source>Tell {name}:</source>
      <translation>Dile a {name}:</translation>
    </message>
    <message>
      <source>Explain the hint</source>
      <translation>Explicar la pista</translation>
    </message>
    <message>
      <source>Show what each player believed</source>
      <translation>Mostrar lo que creía cada uno</translation>
    </message>
    <message>
      <source>Go to the first disagreement</source>
      <translation>Ir al primer desacuerdo</translation>
    </message>
    <message>
      <source>Explain the discard</source>
      <translation>Explicar el descarte</translation>
    </message>
    <message>
      <source>Explain this move</source>
      <translation>Explicar esta jugada</translation>
    </message>
    <message>
      <source>You have had no hint yet.</source>
      <translation>Aún no has recibido ninguna pista.</translation>
    </message>
    <message>
      <source>Each card now says what its holder took it for.</source>
      <translation>Cada carta dice ahora por qué carta la tomaba su dueño.</translation>
    </message>
    <message>
      <source>Turn {turn}: {deed}</source>
      <translation>Turno {turn}: {deed}</translation>
    </message>
    <message>
      <source>It’s me: show the table</source>
      <translation>Soy yo: mostrar la mesa</translation>
    </message>
    <message>
      <source>Pass the computer to</source>
      <translation>Pasa el ordenador a</translation>
    </message>
    <message>
      <source>Everyone else: look away now.</source>
      <translation>Los demás: no miren ahora.</translation>
    </message>
    <message>
      <source>SINCE YOUR LAST TURN</source>
      <translation>DESDE TU ÚLTIMO TURNO</translation>
    </message>
    <message>
      <source>SO FAR</source>
      <translation>HASTA AHORA</translation>
    </message>
    <message>
      <source>The cards are dealt.</source>
      <translation>Las cartas están repartidas.</translation>
    </message>
    <message>
      <source>Others can hear a screen reader, so use headphones. No card in a hand is spoken until you ask.</source>
      <translation>Los demás pueden oír un lector de pantalla: usa auriculares. No se lee ninguna carta de una mano hasta que lo pidas.</translation>
    </message>
    <message>
      <source>First try: {outcome}</source>
      <translation>Primer intento: {outcome}</translation>
    </message>
    <message>
      <source>Drop here to play</source>
      <translation>Suelta aquí para jugar</translation>
    </message>
    <message>
      <source>Drop here to discard</source>
      <translation>Suelta aquí para descartar</translation>
    </message>
    <message>
      <source>Discard this card?</source>
      <translation>¿Descartar esta carta?</translation>
    </message>
    <message>
      <source>Discard?</source>
      <translation>¿Descartar?</translation>
    </message>
    <message>
      <source>of {most}</source>
      <translation>de {most}</translation>
    </message>
    <message>
      <source>See where points were lost</source>
      <translation>Ver dónde se perdieron puntos</translation>
    </message>
    <message>
      <source>Review {count} missed chance</source>
      <translation>Repasar {count} ocasión perdida</translation>
    </message>
    <message>
      <source>Review {count} missed chances</source>
      <translation>Repasar {count} ocasiones perdidas</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>Share a picture…</source>
      <translation>Compartir una imagen…</translation>
    </message>
    <message>
      <source>Play on from here…</source>
      <translation>Seguir desde aquí…</translation>
    </message>
    <message>
      <source>Play this deal again…</source>
      <translation>Repetir este reparto…</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <translation>Copiar el código de reparto</translation>
    </message>
    <message>
      <source>Copy as hanab.live link</source>
      <translation>Copiar como enlace de hanab.live</translation>
    </message>
    <message>
      <source>Export for hanab.live…</source>
      <translation>Exportar para hanab.live…</translation>
    </message>
    <message>
      <source>Copy or export</source>
      <translation>Copiar o exportar</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Más…</translation>
    </message>
    <message>
      <source>Export the game instead, and send the file.</source>
      <translation>Exporta la partida y envía el archivo.</translation>
    </message>
    <message>
      <source>On its day, your friends find it on Home.</source>
      <translation>Ese día, tus amigos lo encuentran en Inicio.</translation>
    </message>
    <message>
      <source>This deal has no code</source>
      <translation>Este reparto no tiene código</translation>
    </message>
    <message>
      <source>Copied. A friend who types it as the seed of a game for {count} gets the same cards.</source>
      <translation>Copiado. Quien lo escriba como semilla de una partida para {count} tendrá las mismas cartas.</translation>
    </message>
    <message>
      <source>oldest</source>
      <translation>más vieja</translation>
    </message>
    <message>
      <source>next</source>
      <translation>sigue</translation>
    </message>
    <message>
      <source>as they see it</source>
      <translation>como la ve</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>Puntos: {score}</translation>
    </message>
    <message>
      <source>of {most} · turn {turn}</source>
      <translation>de {most} · turno {turn}</translation>
    </message>
    <message>
      <source>of {most} · after turn {turn}</source>
      <translation>de {most} · tras el turno {turn}</translation>
    </message>
    <message>
      <source>of {most} · the deal</source>
      <translation>de {most} · el reparto</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>What comes of it</source>
      <translation>Lo que ocurre después</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Fin de partida</translation>
    </message>
    <message>
      <source>Looking back</source>
      <translation>Mirando atrás</translation>
    </message>
    <message>
      <source>The bots play this deal</source>
      <translation>Los bots juegan este reparto</translation>
    </message>
    <message>
      <source>What if…</source>
      <translation>¿Y si…?</translation>
    </message>
    <message>
      <source>What if? {name} to move</source>
      <translation>¿Y si…? Juega {name}</translation>
    </message>
    <message>
      <source>Review: {score} of a possible {best}</source>
      <translation>Análisis: {score} de {best} posibles</translation>
    </message>
    <message>
      <source>Write a note on the card…</source>
      <translation>Escribir una nota en la carta…</translation>
    </message>
    <message>
      <source>See the hand as its holder does</source>
      <translation>Ver la mano como su dueño</translation>
    </message>
    <message>
      <source>Choose to play the card</source>
      <translation>Elegir jugar la carta</translation>
    </message>
    <message>
      <source>Choose to discard the card</source>
      <translation>Elegir descartar la carta</translation>
    </message>
    <message>
      <source>Choose to hint its colour</source>
      <translation>Elegir la pista de su color</translation>
    </message>
    <message>
      <source>Choose to hint its number</source>
      <translation>Elegir la pista de su número</translation>
    </message>
    <message>
      <source>Read out my hand</source>
      <translation>Leer mi mano</translation>
    </message>
    <message>
      <source>Read out the next teammate’s hand</source>
      <translation>Leer la mano del siguiente compañero</translation>
    </message>
    <message>
      <source>Read out the stacks</source>
      <translation>Leer las pilas</translation>
    </message>
    <message>
      <source>Read out the tokens and the deck</source>
      <translation>Leer las fichas y el mazo</translation>
    </message>
    <message>
      <source>Read out the discards</source>
      <translation>Leer los descartes</translation>
    </message>
    <message>
      <source>Read out the last round</source>
      <translation>Leer la última ronda</translation>
    </message>
    <message>
      <source>Suggest a move</source>
      <translation>Sugerir jugada</translation>
    </message>
    <message>
      <source>Take back my last move</source>
      <translation>Deshacer mi última jugada</translation>
    </message>
    <message>
      <source>Go to my cards</source>
      <translation>Ir a mis cartas</translation>
    </message>
    <message>
      <source>Go to my card {place}</source>
      <translation>Ir a mi carta {place}</translation>
    </message>
    <message>
      <source>Typing makes no move. Press an arrow key, Tab or Esc first.</source>
      <translation>Escribir no hace ninguna jugada. Pulsa antes una flecha, Tab o Esc.</translation>
    </message>
    <message>
      <source>Press {enter} for “{button}”.</source>
      <translation>Pulsa {enter} para «{button}».</translation>
    </message>
    <message>
      <source>The hands are covered.</source>
      <translation>Las manos están tapadas.</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>Volver a la mesa</translation>
    </message>
    <message>
      <source>Skip the lesson</source>
      <translation>Saltar lección</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Siguiente lección</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>Paso {number} de {count}</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Registro</translation>
    </message>
    <message>
      <source>Hints only</source>
      <translation>Solo pistas</translation>
    </message>
    <message>
      <source>That was the last copy.</source>
      <translation>Era la última copia.</translation>
    </message>
    <message>
      <source>Since your last turn</source>
      <translation>Desde tu último turno</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Your note on this card</source>
      <translation>Tu nota en esta carta</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Write anything, such as “keep”</source>
      <translation>Escribe algo, como «guarda»</translation>
    </message>
    <message>
      <source>Only you see it until the game is over.</source>
      <translation>Solo tú la ves hasta que acabe la partida.</translation>
    </message>
    <message>
      <source>Or cross out what you think it isn’t:</source>
      <translation>O tacha lo que crees que no es:</translation>
    </message>
    <message>
      <source>Type “r2” to guess red 2, or “r1, b2” for red 1 or blue 2.</source>
      <translation>«r2» supone el 2 rojo, y «r1, b2» el 1 rojo o el 2 azul.</translation>
    </message>
    <message>
      <source>For experts</source>
      <translation>Para expertos</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Cross out {topic}</source>
      <translation>Tachar {topic}</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>A game in which you make a suggested move sets no best.</source>
      <translation>Una partida en la que haces una jugada sugerida no cuenta como récord.</translation>
    </message>
    <message>
      <source>The hands are covered. The stacks, tokens and discards are for everyone to see.</source>
      <translation>Las manos están tapadas. Todos pueden ver las pilas, las fichas y los descartes.</translation>
    </message>
    <message>
      <source>Sending your move…</source>
      <translation>Enviando tu jugada…</translation>
    </message>
    <message>
      <source>Waiting for {name}, who is away.</source>
      <translation>Esperando a {name}, que está ausente.</translation>
    </message>
    <message>
      <source>Waiting for {name}.</source>
      <translation>Esperando a {name}.</translation>
    </message>
    <message>
      <source>Pick one of your cards to play or discard. No hint token is left.</source>
      <translation>Elige una carta tuya para jugarla o descartarla. No quedan fichas de pista.</translation>
    </message>
    <message>
      <source>Pick a teammate’s card to give a hint, or one of your own to play or discard.</source>
      <translation>Elige una carta ajena para dar una pista, o una tuya para jugarla o descartarla.</translation>
    </message>
    <message>
      <source>max</source>
      <translation>máx.</translation>
    </message>
    <message>
      <source>The highest score that the discards and the turns that are left allow.</source>
      <translation>La mayor puntuación que permiten los descartes y los turnos que quedan.</translation>
    </message>
    <message>
      <source>pace</source>
      <translation>margen</translation>
    </message>
    <message>
      <source>How many more discards cost no point. Below 0, that many points are gone.</source>
      <translation>Cuántos descartes más no cuestan ningún punto. Por debajo de 0, se han perdido otros tantos puntos.</translation>
    </message>
    <message>
      <source>efficiency</source>
      <translation>eficiencia</translation>
    </message>
    <message>
      <source>Efficiency is the cards played or hinted, less those that everyone knows to be useless, for each hint, bomb and token wasted at 8.</source>
      <translation>La eficiencia son las cartas jugadas o con pista, menos las que todos saben inútiles, por cada pista, bomba y ficha desperdiciada al tener 8.</translation>
    </message>
    <message>
      <source>needed</source>
      <translation>necesaria</translation>
    </message>
    <message>
      <source>Needed is how many new cards each hint must get from now on, for the highest score.</source>
      <translation>La necesaria indica cuántas cartas nuevas debe lograr cada pista desde ahora para la puntuación más alta.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Ver la solución</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Siguiente problema</translation>
    </message>
    <message>
      <source>Your progress can’t be saved, so it lasts only until you quit.</source>
      <translation>No se puede guardar tu progreso, así que solo dura hasta que salgas.</translation>
    </message>
    <message>
      <source>All puzzles</source>
      <translation>Todos los problemas</translation>
    </message>
    <message>
      <source>Let’s see…</source>
      <translation>Veamos…</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Te toca</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>No del todo</translation>
    </message>
    <message>
      <source>Have another look</source>
      <translation>Mira otra vez</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La solución</translation>
    </message>
    <message>
      <source>That’s it</source>
      <translation>Eso es</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>¡Resuelto!</translation>
    </message>
    <message>
      <source>From your game</source>
      <translation>De tu partida</translation>
    </message>
    <message>
      <source>This game is unfinished, so it is shown only as far as you saw it, without your cards.</source>
      <translation>Esta partida está sin terminar, así que solo se muestra hasta donde la viste, sin tus cartas.</translation>
    </message>
    <message>
      <source>All hands open</source>
      <translation>Manos a la vista</translation>
    </message>
    <message>
      <source>As {name} saw it</source>
      <translation>Como lo vio {name}</translation>
    </message>
    <message>
      <source>Whose view</source>
      <translation>Punto de vista</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <translation>Al análisis</translation>
    </message>
    <message>
      <source>Try a line</source>
      <translation>Probar otra</translation>
    </message>
    <message>
      <source>What if someone had moved differently? Make other moves from this turn on.</source>
      <translation>¿Y si alguien hubiera jugado otra cosa? Prueba otras jugadas desde este turno.</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Volver al juego</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>The small cards are what the holder had in mind. Orange means wrong.</source>
      <translation>Las cartas pequeñas son lo que creía su dueño. Naranja indica un error.</translation>
    </message>
    <message>
      <source>Pick a card to move for {name}.</source>
      <translation>Elige una carta para mover por {name}.</translation>
    </message>
    <message>
      <source>The best score, turn by turn</source>
      <translation>La mejor puntuación, turno a turno</translation>
    </message>
    <message>
      <source>Still in reach: {score}</source>
      <translation>Aún posible: {score}</translation>
    </message>
    <message>
      <source>Page Up and Page Down go to the turns that mattered.</source>
      <translation>Re Pág y Av Pág llevan a los turnos decisivos.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Turno anterior</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Turno siguiente</translation>
    </message>
    <message>
      <source>Autoplay</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <source>The bots score {score}</source>
      <translation>Los bots logran {score}</translation>
    </message>
    <message>
      <source>The same deal</source>
      <translation>El mismo reparto</translation>
    </message>
    <message>
      <source>Like you, they can’t see their own cards.</source>
      <translation>Como tú, no ven sus propias cartas.</translation>
    </message>
    <message>
      <source>You can still step through the game, and try a line.</source>
      <translation>Aun así puedes recorrer la partida y probar otras jugadas.</translation>
    </message>
    <message>
      <source>The review could not be worked out.</source>
      <translation>No se pudo calcular el análisis.</translation>
    </message>
    <message>
      <source>Looking for the turns that mattered…</source>
      <translation>Buscando los turnos decisivos…</translation>
    </message>
    <message>
      <source>Working out what this deal allowed…</source>
      <translation>Calculando lo que permitía este reparto…</translation>
    </message>
    <message>
      <source>Nobody’s fault · turn {turn}</source>
      <translation>Culpa de nadie · turno {turn}</translation>
    </message>
    <message>
      <source>Try that turn again</source>
      <translation>Repetir ese turno</translation>
    </message>
    <message>
      <source>After turn {turn}</source>
      <translation>Tras el turno {turn}</translation>
    </message>
    <message>
      <source>That is with every card in sight.</source>
      <translation>Eso, con todas las cartas a la vista.</translation>
    </message>
    <message>
      <source>Find a better move for {name}</source>
      <translation>Busca una jugada mejor para {name}</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Busca una jugada mejor</translation>
    </message>
    <message>
      <source>Seeing what comes of it…</source>
      <translation>Veamos qué ocurre…</translation>
    </message>
    <message>
      <source>Safe, but slow</source>
      <translation>Seguro, pero lento</translation>
    </message>
    <message>
      <source>A better move</source>
      <translation>Una jugada mejor</translation>
    </message>
    <message>
      <source>Yes, that works!</source>
      <translation>¡Sí, funciona!</translation>
    </message>
    <message>
      <source>Play on with the bots</source>
      <translation>Seguir con los bots</translation>
    </message>
    <message>
      <source>Playing on</source>
      <translation>La partida sigue</translation>
    </message>
    <message>
      <source>The real game scored {score}.</source>
      <translation>En la partida real fueron {score}.</translation>
    </message>
    <message>
      <source>This time you score {score}</source>
      <translation>Esta vez logras {score}</translation>
    </message>
    <message>
      <source>Let the bots finish</source>
      <translation>Que acaben los bots</translation>
    </message>
    <message>
      <source>Bots have the other seats.</source>
      <translation>Los demás asientos son de bots.</translation>
    </message>
    <message>
      <source>Can you do better?</source>
      <translation>¿Puedes mejorarlo?</translation>
    </message>
    <message>
      <source>This line scores {score}</source>
      <translation>Esta variante logra {score}</translation>
    </message>
    <message>
      <source>What if {name} had moved differently? Pick a card. The real game stays as it was.</source>
      <translation>¿Y si {name} hubiera jugado otra cosa? Elige una carta. La partida real no cambia.</translation>
    </message>
    <message>
      <source>{count} more point was within reach</source>
      <translation>Había {count} punto más al alcance</translation>
    </message>
    <message>
      <source>{count} more points were within reach</source>
      <translation>Había {count} puntos más al alcance</translation>
    </message>
    <message>
      <source>Well played: only luck cost you points</source>
      <translation>Bien jugado: solo la mala suerte costó puntos</translation>
    </message>
    <message>
      <source>No point had been lost when the game was given up</source>
      <translation>No se había perdido ningún punto al abandonar</translation>
    </message>
    <message>
      <source>No turn is proved to have cost a point.</source>
      <translation>No está probado que ningún turno costara un punto.</translation>
    </message>
    <message>
      <source>Summing up</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>{number} of {count} chance · turn {turn}</source>
      <translation>Ocasión {number} de {count} · turno {turn}</translation>
    </message>
    <message>
      <source>{number} of {count} chances · turn {turn}</source>
      <translation>Ocasión {number} de {count} · turno {turn}</translation>
    </message>
    <message>
      <source>Show the better move</source>
      <translation>Ver la jugada mejor</translation>
    </message>
    <message>
      <source>Next chance</source>
      <translation>Siguiente ocasión</translation>
    </message>
    <message>
      <source>Sum up</source>
      <translation>Ver el resumen</translation>
    </message>
    <message>
      <source>Bots answer</source>
      <translation>Los bots responden</translation>
    </message>
    <message>
      <source>After each of your moves, bots move for the other seats.</source>
      <translation>Tras cada jugada tuya, los bots juegan por los demás asientos.</translation>
    </message>
    <message>
      <source>Watch the bots play this deal</source>
      <translation>Ver a los bots jugar este reparto</translation>
    </message>
    <message>
      <source>Cover (Esc)</source>
      <translation>Tapar (Esc)</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <source>LOG</source>
      <translation>REGISTRO</translation>
    </message>
    <message>
      <source>The game ends here, with the score as it stands. The replay then shows every hand.</source>
      <translation>La partida termina aquí, con la puntuación actual. La repetición muestra luego todas las manos.</translation>
    </message>
    <message>
      <source>Give up this game?</source>
      <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>Rendirse</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>Mirar atrás</translation>
    </message>
    <message>
      <source>This game</source>
      <translation>Esta partida</translation>
    </message>
    <message>
      <source>Cards by keyboard</source>
      <translation>Cartas con el teclado</translation>
    </message>
    <message>
      <source>Read out</source>
      <translation>Leer en voz alta</translation>
    </message>
    <message>
      <source>Give up…</source>
      <translation>Rendirse…</translation>
    </message>
    <message>
      <source>Cover the table</source>
      <translation>Tapar la mesa</translation>
    </message>
    <message>
      <source>Put the card down</source>
      <translation>Soltar la carta</translation>
    </message>
    <message>
      <source>Take back your move?</source>
      <translation>¿Deshacer tu jugada?</translation>
    </message>
    <message>
      <source>Take back {name}’s move?</source>
      <translation>¿Deshacer la jugada de {name}?</translation>
    </message>
    <message>
      <source>The other players must agree.</source>
      <translation>Los demás deben estar de acuerdo.</translation>
    </message>
    <message>
      <source>Share this sky</source>
      <translation>Compartir este cielo</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>Copiar la imagen</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>Guardar…</translation>
    </message>
    <message>
      <source>Not a first try</source>
      <translation>No es un primer intento</translation>
    </message>
    <message>
      <source>Deal code: {code}</source>
      <translation>Código de reparto: {code}</translation>
    </message>
    <message>
      <source>Where it slipped away</source>
      <translation>Dónde se escapó</translation>
    </message>
    <message>
      <source>It cost {count} point.</source>
      <translation>Costó {count} punto.</translation>
    </message>
    <message>
      <source>It cost {count} points.</source>
      <translation>Costó {count} puntos.</translation>
    </message>
    <message>
      <source>It cost a bomb.</source>
      <translation>Costó una bomba.</translation>
    </message>
    <message>
      <source>bomb</source>
      <translation>bomba</translation>
    </message>
    <message>
      <source>luck</source>
      <translation>azar</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>Turno</translation>
    </message>
    <message>
      <source>Export a finished game to keep it.</source>
      <translation>Exporta una partida terminada para conservarla.</translation>
    </message>
    <message>
      <source>It could not be saved, so the latest moves will be lost.</source>
      <translation>No se pudo guardar, así que se perderán las últimas jugadas.</translation>
    </message>
    <message>
      <source>You may not be able to come back to this table.</source>
      <translation>Quizá no puedas volver a esta mesa.</translation>
    </message>
    <message>
      <source>Not everything is saved</source>
      <translation>No todo está guardado</translation>
    </message>
    <message>
      <source>Go on without saving</source>
      <translation>Seguir sin guardar</translation>
    </message>
    <message>
      <source>Go to a message’s buttons</source>
      <translation>Ir a los botones de un aviso</translation>
    </message>
    <message>
      <source>{keys} goes to the answers.</source>
      <translation>{keys} lleva a las respuestas.</translation>
    </message>
  </context>
</TS>
