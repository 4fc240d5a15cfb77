/** Letters that Unicode does not decompose, and the Arabic and Persian forms that writers use for one another. */
const SAME_AS: Record<string, string> = {
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ı: "i",
  ё: "е",
  "’": "'",
  ʼ: "'",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ة: "ه",
  ٱ: "ا",
};
const VARIANT = new RegExp(`[${Object.keys(SAME_AS).join("")}]`, "g");
// Latin and Greek accents, Arabic and Hebrew vowel marks, and invisible joiners. In other scripts a mark makes another letter.
const OPTIONAL_MARK =
  /(?<=[A-Za-zα-ω])[\u0300-\u036f]+|[\u0591-\u05c7\u064b-\u065f\u0670]|[\u00ad\u0640\u200c\u2060]|\u200d|\ufe0f/g;

/** Lower case, and without the marks that readers leave out when they type. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return lower
    .replace(VARIANT, (letter) => SAME_AS[letter] ?? letter)
    .normalize("NFKD")
    .replace(OPTIONAL_MARK, "")
    .normalize("NFC")
    .toLowerCase();
}
