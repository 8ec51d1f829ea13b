/** The name of the `<meta>` element by which a built page gives the address of its service worker. */
export const OFFLINE_MARK = 'gridhall-offline';
