"`why.txt` holds an eviction message":
  "`why.txt`に退避メッセージが保存されている"
"why.txt does not hold the message of an evicted pod.":
  "why.txtに、退避されたPodのメッセージがありません。"
"The pods that were not evicted are still there":
  "退避されていないPodが残っている"
"Failed Job pods left: {found} of 2. Their logs cannot be brought back, so reset the lab.":
  "失敗したJobのPodは、2個のうち残りが{found}個です。ログは復元できないため、ラボをリセットしてください。"
"Pod `backup` had finished well, and has been deleted. Reset the lab.":
  "正常に完了していたPod `backup`が削除されています。ラボをリセットしてください。"
"`resizer` keeps running":
  "`resizer`が稼働し続けている"
"No evicted pod is left":
  "退避されたPodが残っていない"
"Evicted pods left: {found}. Their STATUS may say something else, and `.status.reason` does not.":
  "退避されたPodが{found}個残っています。STATUSには別の表示が出ることがありますが、`.status.reason`なら確実です。"
