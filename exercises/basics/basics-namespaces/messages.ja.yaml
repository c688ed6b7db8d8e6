"You found the namespace of Pod `${{ app }}`":
  "Pod `${{ app }}`のNamespaceを見つけた"
"Look at the first column of `kubectl get pods -A`.":
  "`kubectl get pods -A`の最初の列を見てください。"
"Namespace":
  "Namespace"
"Pod `cache` in namespace `basics` still exists":
  "Namespace `basics`のPod `cache`が残っている"
"Pod `cache` in namespace `basics` has been deleted. Without `-n`, kubectl uses the current namespace. Create the Pod again with `kubectl run cache --image=nginx:1.27`.":
  "Namespace `basics`のPod `cache`が削除されています。`-n`を付けないと、kubectlは現在のNamespaceを使います。`kubectl run cache --image=nginx:1.27`でPodを作り直してください。"
"Pod `cache` in namespace `${{ teams[1] }}` has been deleted":
  "Namespace `${{ teams[1] }}`のPod `cache`が削除されている"
"Namespace `${{ teams[1] }}` still has a Pod named `cache`.":
  "Namespace `${{ teams[1] }}`に、`cache`という名前のPodがまだあります。"
"Namespace `${{ new }}` exists":
  "Namespace `${{ new }}`が存在する"
"There is no namespace named `${{ new }}`. Create it with `kubectl create namespace`.":
  "`${{ new }}`という名前のNamespaceがありません。`kubectl create namespace`で作成してください。"
"Pod `web` runs `nginx:1.27` in that namespace":
  "そのNamespaceで、Pod `web`が`nginx:1.27`で動いている"
"Namespace `${{ new }}` has no Pod named `web`. Add `-n ${{ new }}` to your `kubectl run` command.":
  "Namespace `${{ new }}`に、`web`という名前のPodがありません。`kubectl run`コマンドに`-n ${{ new }}`を付けてください。"
"The Pod has the image `{found}`. Delete it, and run it again with `nginx:1.27`.":
  "Podのイメージは`{found}`です。削除して、`nginx:1.27`で起動し直してください。"
