apiVersion: apps/v1
kind: Deployment
metadata:
  name: qisolve-server
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: qisolve-server}
  template:
    metadata:
      labels: {app.kubernetes.io/name: qisolve-server}
    spec:
      automountServiceAccountToken: false
      # A Service's variables would start with QISOLVE_, as the flags' do.
      enableServiceLinks: false
      # The sleep before SIGTERM, the drain after it, and some to spare.
      terminationGracePeriodSeconds: 55
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: qisolve:0.2.0
          args: [serve]
          env:
            - {name: QISOLVE_NATS_URL, value: "nats://qisolve-nats:4222"}
            - {name: QISOLVE_NATS_REPLICAS, value: "3"}
            - {name: QISOLVE_DRAIN_SECONDS, value: "20"}
            - {name: QISOLVE_LOG_FORMAT, value: json}
          ports:
            - {name: http, containerPort: 8080}
          # A load balancer can go on sending requests for 20 s after the pod is withdrawn.
          lifecycle:
            preStop:
              sleep: {seconds: 25}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 15
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          # --threads and --memory-mb follow these limits.
          resources:
            requests: {cpu: "2", memory: 768Mi}
            limits: {cpu: "2", memory: 768Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: qisolve
spec:
  selector: {app.kubernetes.io/name: qisolve-server}
  ports:
    - {name: http, port: 80, targetPort: http}
