"`thumbnails` does the same work, and its other volume is as it was":
  "`thumbnails`の処理内容と、もう一方のボリュームが変わっていない"
"The environment of `thumbnails` has been changed.":
  "`thumbnails`の環境変数が変更されています。"
"The volume that it fills has a limit that fits the rule":
  "書き込み先のボリュームの制限がルールに合っている"
"The volume that the eviction names is limited to {found}, which does not fit the team's rule. Mind that M is less than Mi.":
  "退避メッセージにあるボリュームの制限は{found}で、チームのルールに合っていません。MはMiより小さいことに注意してください。"
"Its pod stays up":
  "Podが稼働し続けている"
"`invoices` does the same work":
  "`invoices`の処理内容が変わっていない"
"The environment of `invoices` has been changed.":
  "`invoices`の環境変数が変更されています。"
"Its limit fits the rule":
  "制限がルールに合っている"
"The limit that the eviction names is {found}, which does not fit the team's rule. Mind that M is less than Mi.":
  "退避メッセージにある制限は現在{found}で、チームのルールに合っていません。MはMiより小さいことに注意してください。"
"Its request covers what it writes":
  "要求が書き込む量以上である"
"Mind that M is less than Mi.":
  "MはMiより小さいことに注意してください。"
