"In `thumbnails`, only the limit of the full volume and the resources have changed":
  "`thumbnails`で変更されたのは、いっぱいになったボリュームの制限とリソースだけである"
"The limit of the full volume follows the team's rule":
  "書き込み先のボリュームの制限がルールに合っている"
"The limit is {found}. The team's rule asks for at least 25% more than the application writes. Note that 1M is less than 1Mi.":
  "制限は{found}です。チームのルールでは、書き込む量の25%増し以上が必要です。1Mは1Miより小さいことに注意してください。"
"The limit is {found}. The team's rule allows at most 200Mi.":
  "制限は{found}です。チームのルールでは200Mi以下です。"
"The container now has an `ephemeral-storage` limit of {found}. That limit also counts the volume, so it must follow the team's rule too.":
  "コンテナに{found}の`ephemeral-storage`の制限が追加されています。この制限にはボリュームの使用量も算入されるため、同じくチームのルールに従う必要があります。"
"The Pod of `thumbnails` keeps running":
  "`thumbnails`のPodが稼働し続けている"
"In `invoices`, only the resources have changed":
  "`invoices`で変更されたのはリソースだけである"
"Its storage limit follows the team's rule":
  "制限がルールに合っている"
"Its storage request is at least what it writes":
  "要求が書き込む量以上である"
"The request is {found}, which is less than the application writes. Note that 1M is less than 1Mi.":
  "要求は{found}で、書き込む量を下回っています。1Mは1Miより小さいことに注意してください。"
"The Pod of `invoices` keeps running":
  "`invoices`のPodが稼働し続けている"
