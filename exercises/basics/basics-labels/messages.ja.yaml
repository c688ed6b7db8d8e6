"You found the Pod with `app=${{ apps[0] }}` and `env=prod`":
  "`app=${{ apps[0] }}`と`env=prod`を持つPodを見つけた"
"Give the name of the one Pod that has both labels. Put both in one selector, with a comma between them.":
  "両方のラベルを持つ唯一のPodの名前を答えてください。2つのラベルをカンマでつないで、1つのセレクターに指定します。"
"Name of the Pod":
  "Podの名前"
"Pod `${{ pods[1] }}` has `team=${{ team }}` and `env=prod`, and still has its label `app`":
  "Pod `${{ pods[1] }}`に`team=${{ team }}`と`env=prod`があり、ラベル`app`も残っている"
"Its label `team` is `{found}`. It must be `${{ team }}`.":
  "ラベル`team`は`{found}`です。`${{ team }}`にしてください。"
"Its label `env` is `{found}`. It must be `prod`. To change a label, add `--overwrite`.":
  "ラベル`env`は`{found}`です。`prod`にしてください。ラベルを変更するには、`--overwrite`を付けます。"
"Its label `app` is `{found}`. It was `${{ apps[1] }}`.":
  "ラベル`app`は`{found}`です。元は`${{ apps[1] }}`でした。"
"The Pods in production still exist":
  "本番のPodが残っている"
"Pod `${{ pods[0] }}` had `env=prod`, and it has been deleted. Press Reset to start again.":
  "`env=prod`が付いていたPod `${{ pods[0] }}`が削除されています。「リセット」を押して、やり直してください。"
"Pod `${{ pods[2] }}` had `env=prod`, and it has been deleted. Press Reset to start again.":
  "`env=prod`が付いていたPod `${{ pods[2] }}`が削除されています。「リセット」を押して、やり直してください。"
"Pod `${{ pods[1] }}` was moving to production, and it has been deleted. Press Reset to start again.":
  "本番に移すはずのPod `${{ pods[1] }}`が削除されています。「リセット」を押して、やり直してください。"
"The two test Pods have been deleted":
  "テスト用の2つのPodが削除されている"
"The test Pod `${{ pods[3] }}` still exists.":
  "テスト用のPod `${{ pods[3] }}`がまだ存在します。"
"The test Pod `${{ pods[4] }}` still exists.":
  "テスト用のPod `${{ pods[4] }}`がまだ存在します。"
