// The folded keys of the dates between which a post is out.

/** Generators define these, so a value that is no date is a fault. */
export const PUBLISH_KEYS =
  "publishdate pubdate pubdatetime publishat publishedat publishedon datepublished published".split(" ");
export const EXPIRY_KEYS = ["expirydate", "unpublishdate", "expiresat"];

/** No generator defines these, so a value that is no date, as in `expires: never`, is no fault. */
export const LIKELY_PUBLISH_KEYS =
  `publish publishon publishafter publishfrom publisheddate publicationdate postdate golive
  scheduled scheduledat scheduledfor scheduleddate embargountil`.split(/\s+/);
export const LIKELY_EXPIRY_KEYS =
  "expires expiry expireat expireson expiredate expirationdate unpublishat unpublishon publishuntil".split(" ");
