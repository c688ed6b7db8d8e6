"You found the IP address of node `worker-${{ number }}`":
  "ノード`worker-${{ number }}`のIPアドレスを見つけた"
"Run `kubectl get nodes -o wide`, and read the column `INTERNAL-IP` in the row of `worker-${{ number }}`.":
  "`kubectl get nodes -o wide`を実行し、`worker-${{ number }}`の行の`INTERNAL-IP`の列を見てください。"
"IP address":
  "IPアドレス"
"You found the Pod that runs on node `worker-2`":
  "ノード`worker-2`で動いているPodを見つけた"
"Run `kubectl get pods -o wide`, and look at the column `NODE`. Give only the name of the Pod.":
  "`kubectl get pods -o wide`を実行し、`NODE`の列を見てください。Podの名前だけを答えてください。"
"Name of the Pod":
  "Podの名前"
