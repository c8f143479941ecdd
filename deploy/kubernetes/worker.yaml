apiVersion: apps/v1
kind: Deployment
metadata:
  name: qisolve-worker
spec:
  replicas: 4
  selector:
    matchLabels: {app.kubernetes.io/name: qisolve-worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: qisolve-worker}
    spec:
      automountServiceAccountToken: false
      # A Service's variables would start with QISOLVE_, as the flags' do.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: qisolve:0.2.0
          args: [worker]
          env:
            - {name: QISOLVE_NATS_URL, value: "nats://qisolve-nats:4222"}
            - {name: QISOLVE_NATS_REPLICAS, value: "3"}
            - {name: QISOLVE_DRAIN_SECONDS, value: "20"}
            - {name: QISOLVE_LOG_FORMAT, value: json}
          ports:
            - {name: http, containerPort: 8080}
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
            requests: {cpu: "4", memory: 640Mi}
            limits: {cpu: "4", memory: 640Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
