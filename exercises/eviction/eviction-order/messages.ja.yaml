"`order.txt` has the five pods in the order of their eviction":
  "`order.txt`に、5つのPodが退避される順に書かれている"
"Order":
  "順番"
"order.txt should name each of the five pods once, and nothing else.":
  "order.txtには、5つのPodの名前を1回ずつ書いてください。それ以外は書かないでください。"
"That is not the order. The kubelet does not sort by QoS class, or by use alone.":
  "順番が違います。kubeletは、QoSクラスで並べることも、使用量だけで並べることもしません。"
"`payments` does the same work":
  "`payments`の処理内容が変わっていない"
"PriorityClass `shop-critical` has its value, and is not the default":
  "PriorityClass `shop-critical`が指定の値を持ち、デフォルトになっていない"
"The pods of `payments` have that class":
  "`payments`のPodにそのクラスが設定されている"
"They have no less memory than they use, and no more than 256Mi":
  "Podのメモリが、使用量以上かつ256Mi以下である"
"They stay up":
  "Podが稼働し続けている"
"They are Guaranteed":
  "PodがGuaranteedである"
"CPU counts too.":
  "CPUも判定の対象です。"
