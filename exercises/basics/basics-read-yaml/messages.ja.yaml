"You found the port named `metrics` of container `${{ names[1] }}`":
  "コンテナ`${{ names[1] }}`の`metrics`という名前のポートを見つけた"
"Port number":
  "ポート番号"
"That port belongs to container `${{ names[0] }}`. Look at the other item of the list `containers`.":
  "それはコンテナ`${{ names[0] }}`のポートです。リスト`containers`のもう一方の要素を見てください。"
"That port is named `http`. A dash begins a new item, so each name belongs to the number above it.":
  "そのポートの名前は`http`です。ハイフンから新しい要素が始まるので、それぞれの名前は、その上の番号と組になっています。"
"You found `spec.terminationGracePeriodSeconds` of Pod `${{ app }}`":
  "Pod `${{ app }}`の`spec.terminationGracePeriodSeconds`を見つけた"
"Look at the Pod in the cluster, with `kubectl get pod ${{ app }} -o yaml`.":
  "`kubectl get pod ${{ app }} -o yaml`で、クラスター内のPodを見てください。"
"Seconds":
  "秒数"
"You found `status.hostIP` of Pod `${{ app }}`":
  "Pod `${{ app }}`の`status.hostIP`を見つけた"
"Under `status`, read `hostIP`. It is different from `podIP`.":
  "`status`の下の`hostIP`を見てください。`podIP`とは別のものです。"
"Address":
  "アドレス"
