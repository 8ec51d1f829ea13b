import type { ProtocolText } from './text.ts';

export const fr: ProtocolText = {
  refusals: {
    'bad-request': ({ field }) =>
      field
        ? `Le champ « ${field} » est absent, incorrect ou interdit.`
        : 'La requête doit être un objet JSON.',
    'message-too-large': ({ limit }) => `La requête dépasse la limite de ${limit} octets.`,
    'no-such-route': () => 'Le serveur n’a rien à cette adresse.',
    'no-such-match': () => 'Cette partie n’existe pas. Le lien est peut-être incomplet ou expiré.',
    'bad-token': () => 'Cette clé n’ouvre aucune place de cette partie.',
    'bad-invite': () => 'Cette invitation n’est pas celle de cette partie.',
    'match-full': () => 'Les deux places sont prises.',
    'needs-two-seats': () => 'Seul un jeu à deux peut se jouer en ligne.',
    'not-started': () => 'La partie commence quand les deux joueurs sont là.',
    'not-over': () => 'La partie n’est pas encore terminée.',
    'move-number-used': () => 'Un autre coup a déjà été joué sous ce numéro.',
    'move-number-ahead': () => 'Ce numéro dépasse le nombre de coups joués.',
    'position-taken-back': () => 'Votre coup n’a pas été joué, car la position a changé entre-temps.',
    'no-offer': () => 'Cette proposition ne tient plus.',
    'offer-pending': () => 'Répondez d’abord à la demande de votre adversaire.',
    'cannot-abandon': () => 'Seule une partie sans pendule, quittée par l’adversaire, peut être close.',
    'set-up-too-costly': () => 'Ces options demandent une préparation trop longue.',
    'foreign-origin': () => 'Ce serveur ne répond pas aux pages d’autres sites.',
    'too-many-requests': () => 'Trop de requêtes. Réessayez dans un instant.',
    'too-many-matches': () => 'Trop de nouvelles parties. Réessayez dans une minute.',
    'too-many-connections': () => 'Le serveur a trop de connexions. Réessayez dans un instant.',
    'store-unavailable': () =>
      'Le serveur ne peut rien enregistrer pour le moment. La partie est intacte : réessayez dans un instant.',
    'match-unreadable': () => 'Cette version du serveur ne peut pas ouvrir la partie.',
    'server-fault': () => 'Le serveur a rencontré une erreur. La partie n’a pas changé.',
    unreachable: () => 'Le serveur est injoignable.',
  },
  reactions: {
    hello: 'Bonjour !',
    'good-luck': 'Bonne chance !',
    'well-played': 'Bien joué !',
    oops: 'Oups !',
    thanks: 'Merci !',
    'good-game': 'Belle partie !',
  },
};
