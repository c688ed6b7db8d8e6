"`kubelet-config.yaml` keeps the settings that it had":
  "`kubelet-config.yaml`に既存の設定が残っている"
"The hard threshold for memory is as asked":
  "メモリのハードしきい値が指定どおりである"
"The kubelet reads a threshold as text. Give it a unit, or put it in quotes.":
  "kubeletはしきい値を文字列として読み取ります。単位を付けるか、引用符で囲んでください。"
"The other default thresholds stay in force":
  "ほかのデフォルトのしきい値が有効なままである"
"Setting one hard threshold drops the defaults of all the others.":
  "ハードしきい値を1つでも設定すると、ほかのデフォルト値はすべて失われます。"
"The kubelet refuses \"true\" in quotes.":
  "kubeletは、引用符で囲んだ\"true\"を受け付けません。"
"The soft threshold and its duration are as asked":
  "ソフトしきい値とその継続時間が指定どおりである"
"An evicted pod gets its time to stop":
  "退避されるPodに、停止のための時間が指定どおり与えられる"
"The kubelet wants a whole number here, with no quotes.":
  "ここには、引用符なしの整数を指定しないとkubeletが受け付けません。"
"Both reserves are as asked":
  "2つの予約がどちらも指定どおりである"
"`allocatable.txt` has the memory that is left for pods":
  "`allocatable.txt`に、Pod用に残るメモリの量が書かれている"
"Three things are held back from pods.":
  "Podに割り当てられない分は3つあります。"
"Allocatable, in Mi":
  "割り当て可能量(Mi)"
