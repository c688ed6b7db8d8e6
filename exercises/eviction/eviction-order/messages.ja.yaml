"`order.txt` has the five Pods in the order of their eviction":
  "`order.txt`に、5つのPodが退避される順に書かれている"
"Order":
  "順番"
"order.txt should name each of the five Pods once, and nothing else.":
  "order.txtには、5つのPodの名前を1回ずつ書いてください。それ以外は書かないでください。"
"That is not the order. The kubelet does not sort by QoS class, or by use alone.":
  "順番が違います。kubeletは、QoSクラスで並べることも、使用量だけで並べることもしません。"
"Only the priority and the resources of `payments` have changed":
  "`payments`で変更されたのは優先度とリソースだけである"
"PriorityClass `shop-critical` has the value ${{ priority }}, and is not the default":
  "PriorityClass `shop-critical`の値が${{ priority }}で、デフォルトになっていない"
"The Pods of `payments` use that PriorityClass":
  "`payments`のPodにそのクラスが設定されている"
"Their memory limit is at least what they use, and at most 256Mi":
  "Podのメモリ制限が、使用量以上かつ256Mi以下である"
"The Pods of `payments` have no memory limit.":
  "`payments`のPodにメモリ制限がありません。"
"The memory limit is {found}. The task allows at most 256Mi.":
  "メモリ制限は{found}です。課題の上限は256Miです。"
"The memory limit is {found}, which is less than the Pod uses. Compare it with `kubectl top pods`.":
  "メモリ制限は{found}で、Podの使用量を下回っています。`kubectl top pods`の結果と比べてください。"
"The Pods keep running":
  "Podが稼働し続けている"
"Their QoS class is Guaranteed":
  "PodがGuaranteedである"
"Requests must equal limits, for both CPU and memory.":
  "CPUとメモリの両方で、要求と制限を等しくする必要があります。"
