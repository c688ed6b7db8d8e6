"You found the image of Pod `${{ pods[0] }}`":
  "Pod `${{ pods[0] }}`のイメージを見つけた"
"Give the name and the tag, from the line `Image:` of `kubectl describe pod ${{ pods[0] }}`.":
  "`kubectl describe pod ${{ pods[0] }}`の`Image:`の行にある名前とタグを答えてください。"
"Image":
  "イメージ"
"Pod `${{ pods[0] }}` still exists":
  "Pod `${{ pods[0] }}`が残っている"
"Pod `${{ pods[0] }}` has been deleted. Press Reset to start again.":
  "Pod `${{ pods[0] }}`が削除されています。「リセット」を押して、やり直してください。"
"Pod `${{ pods[1] }}` has been deleted":
  "Pod `${{ pods[1] }}`が削除されている"
"Pod `${{ pods[1] }}` still exists.":
  "Pod `${{ pods[1] }}`がまだ存在します。"
"Pod `${{ pods[2] }}` runs `nginx:1.27`":
  "Pod `${{ pods[2] }}`が`nginx:1.27`で動いている"
"There is no Pod named `${{ pods[2] }}`. Create it with `kubectl run`.":
  "`${{ pods[2] }}`という名前のPodがありません。`kubectl run`で作成してください。"
"The Pod has the image `{found}`. Delete it, and run it again with `nginx:1.27`.":
  "Podのイメージは`{found}`です。削除して、`nginx:1.27`で起動し直してください。"
