import { strings } from "../i18n.ts";
import { TextField } from "../ui/index.ts";
import { address, setAddress, typedAddress } from "./address.ts";

const t = strings({
  en: {
    label: "Address where Masume is hosted",
    hint: "Readers cannot open a file on your computer. Put index.html and the pkg folder on a web site, and give that address here. With no site, download the puzzle as a web page under Share, and send that file.",
    invalid: "Give a web address that starts with https://, and has no user name or password.",
  },
  ja: {
    label: "Masume を置いたページのアドレス",
    hint: "お手元のファイルは、ほかの人からは開けません。index.html と pkg フォルダーをウェブサイトに置き、そのアドレスを入力してください。サイトがないときは、「公開する」の「ウェブページとして保存」で、ファイルのまま配れます。",
    invalid:
      "https:// で始まるアドレスを入力してください（ユーザー名やパスワードは含められません）。",
  },
});

export function AddressField() {
  const problem = typedAddress.value.trim() ? t().invalid : t().hint;
  return (
    <TextField
      label={t().label}
      hint={address.value ? undefined : problem}
      placeholder="https://example.org/masume/"
      value={typedAddress.value}
      onChange={setAddress}
    />
  );
}
