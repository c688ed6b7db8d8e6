"The Pod in `ready.yaml` is running":
  "`ready.yaml`のPodが動いている"
"There is no Pod named `${{ apps[0] }}`. Apply `ready.yaml` with `kubectl apply -f`.":
  "`${{ apps[0] }}`という名前のPodがありません。`kubectl apply -f`で`ready.yaml`を適用してください。"
"`mine.yaml` describes Pod `${{ apps[1] }}`, with the image `nginx:1.27` and the label `team: ${{ team }}`":
  "`mine.yaml`に、イメージ`nginx:1.27`とラベル`team: ${{ team }}`を持つPod `${{ apps[1] }}`が記述されている"
"In the file, the label `team` is `{found}`. Add the line `team: ${{ team }}` under `labels`.":
  "ファイルでは、ラベル`team`は`{found}`です。`labels`の下に`team: ${{ team }}`の行を追加してください。"
"The file has been applied, and its Pod is running":
  "ファイルが適用され、そのPodが動いている"
"There is no Pod named `${{ apps[1] }}`. Saving a file does not create the Pod, so apply the file.":
  "`${{ apps[1] }}`という名前のPodがありません。ファイルを保存しただけではPodは作成されないので、ファイルを適用してください。"
"`broken.yaml` is a valid manifest for Pod `${{ apps[2] }}`, with the image `nginx:1.28`":
  "`broken.yaml`が、イメージ`nginx:1.28`を使うPod `${{ apps[2] }}`の正しいマニフェストになっている"
"There is no Pod named `${{ apps[2] }}`. Saving a file does not create the Pod, so apply the file.":
  "`${{ apps[2] }}`という名前のPodがありません。ファイルを保存しただけではPodは作成されないので、ファイルを適用してください。"
