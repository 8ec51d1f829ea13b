/** The name of the `<meta>` element that a server adds to the page. */
export const ONLINE_MARK = 'gridhall-online';
