"In `pod.yaml`, the image is `nginx:1.${{ minor }}`":
  "`pod.yaml`のイメージが`nginx:1.${{ minor }}`になっている"
"The saved file has the image `{found}`. Change it to `nginx:1.${{ minor }}`, and save with `:wq`.":
  "保存されたファイルのイメージは`{found}`です。`nginx:1.${{ minor }}`に変更して、`:wq`で保存してください。"
"The label `draft` is gone, and the label `app` is still there":
  "ラベル`draft`がなくなり、ラベル`app`は残っている"
"The saved file still has the label `draft`. Delete its line with `dd`, and save with `:wq`.":
  "保存されたファイルに、まだラベル`draft`があります。`dd`でその行を削除して、`:wq`で保存してください。"
"The label `app` is `{found}`. The file must still have the line `app: ${{ app }}` under `labels`.":
  "ラベル`app`は`{found}`です。ファイルの`labels`の下に、`app: ${{ app }}`の行を残しておく必要があります。"
"The Pod in the file has the label `team: ${{ team }}`":
  "ファイル内のPodに、ラベル`team: ${{ team }}`がある"
"The label `team` is `{found}`. Add the line `team: ${{ team }}` under `labels`, and save with `:wq`.":
  "ラベル`team`は`{found}`です。`labels`の下に`team: ${{ team }}`の行を追加して、`:wq`で保存してください。"
