openapi: 3.1.0
info:
  title: qisolve
  description: |-
    Counts, lists, completes and checks N-Queens boards; solves, explains, makes and repairs region puzzles; and plays Zhangqi perfectly.

    Most callers want one of two calls. `POST /nqueens` with `{"n": 8}` counts the solutions. `POST /zhangqi/move` with `{"black": [2], "white": [17]}` plays the next turn.

    A body is JSON whatever its `Content-Type`. `null` for an optional field is the same as leaving it out. Later releases may add fields to answers, and codes to errors.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.2.0
servers:
- url: .
  description: Where this document came from
paths:
  /nqueens:
    post:
      tags:
      - N-Queens
      - Start here
      summary: Count the solutions
      description: A count that would take longer than the server's `--max-job-seconds` is refused as `too_expensive`.
      operationId: count
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Counted'
        '202':
          description: Not done within `wait_ms`; it goes on as a job
          headers:
            Location:
              schema:
                type: string
              description: The job's path
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/solutions:
    post:
      tags:
      - N-Queens
      summary: List the solutions, a page at a time
      operationId: solutions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolutionsRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SolutionsPage'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/solve:
    post:
      tags:
      - N-Queens
      summary: Complete a board, or prove that it has no solution
      operationId: solve
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Completion'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/hints:
    post:
      tags:
      - N-Queens
      summary: Find where the next queen may go
      operationId: hints
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintsRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hints'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/explain:
    post:
      tags:
      - N-Queens
      summary: Explain the simplest next step
      operationId: explain
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExplainRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Explanation'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/puzzle:
    post:
      tags:
      - N-Queens
      summary: Make a puzzle with one solution
      operationId: puzzle
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/trace:
    post:
      tags:
      - N-Queens
      summary: Trace the textbook search, a page at a time
      operationId: trace
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TraceRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TracePage'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/check:
    post:
      tags:
      - N-Queens
      summary: Check a board
      operationId: check
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /nqueens/estimate:
    post:
      tags:
      - N-Queens
      summary: Estimate the count, and its cost
      operationId: estimate
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EstimateRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Estimate'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /regions/solve:
    post:
      tags:
      - Regions
      summary: Solve a region puzzle, and find whether its solution is unique
      operationId: regions_solve
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegionsSolveRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegionsCompletion'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /regions/count:
    post:
      tags:
      - Regions
      summary: Count a region puzzle's solutions
      operationId: regions_count
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegionsCountRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegionsCounted'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /regions/check:
    post:
      tags:
      - Regions
      summary: Check the queens on a region puzzle
      operationId: regions_check
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegionsCheckRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegionsReport'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /regions/explain:
    post:
      tags:
      - Regions
      summary: Explain the simplest next step in a region puzzle
      operationId: regions_explain
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegionsExplainRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Explanation'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /regions/puzzle:
    post:
      tags:
      - Regions
      summary: Make a puzzle with one solution
      operationId: regions_puzzle
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegionsPuzzleRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegionsPuzzle'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /regions/repair:
    post:
      tags:
      - Regions
      summary: Repaint a few squares, to leave exactly one solution
      operationId: regions_repair
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RepairRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Repair'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /zhangqi/move:
    post:
      tags:
      - Zhangqi
      - Start here
      summary: Play a turn
      operationId: move
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Move'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /zhangqi/position:
    post:
      tags:
      - Zhangqi
      summary: Apply the rules, and say whose turn it is
      operationId: position
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PositionRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Description'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /zhangqi/analyze:
    post:
      tags:
      - Zhangqi
      summary: Find how every option ends
      operationId: analyze
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalyzeRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /zhangqi/review:
    post:
      tags:
      - Zhangqi
      summary: Find the picks that threw a game away
      operationId: review
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /zhangqi/table:
    post:
      tags:
      - Zhangqi
      summary: Show the whole table of a small board
      operationId: table
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableRequest'
        required: true
      responses:
        '200':
          description: The answer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OutcomeTable'
        '400':
          description: Not JSON
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Too slow
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Too large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Not a valid question
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /jobs:
    get:
      tags:
      - Jobs
      summary: List the jobs
      operationId: list_jobs
      responses:
        '200':
          description: The jobs
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobList'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /jobs/{id}:
    get:
      tags:
      - Jobs
      summary: Follow a job
      operationId: get_job
      parameters:
      - name: id
        in: path
        description: From the 202
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The job
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: No such job
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
    delete:
      tags:
      - Jobs
      summary: Cancel a job
      description: A request that still waits for the same count keeps it going. An ended job is unchanged.
      operationId: cancel_job
      parameters:
      - name: id
        in: path
        description: From the 202
        required: true
        schema:
          type: string
      responses:
        '204':
          description: The job has ended
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Sent by a page of another site
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: No such job
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /metrics:
    get:
      tags:
      - Service
      summary: Prometheus metrics
      operationId: metrics
      responses:
        '200':
          description: The text format
          content:
            text/plain:
              schema:
                type: string
        '401':
          description: The server wants an API key
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: A bug
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Busy; see `Retry-After`
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - api_key: []
  /healthz:
    get:
      tags:
      - Service
      summary: Check that the server is up
      operationId: healthz
      responses:
        '200':
          description: It is
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      tags:
      - Service
      summary: Check that the server takes work
      description: A server is ready without NATS, since it answers short requests by itself. A worker is not.
      operationId: readyz
      responses:
        '200':
          description: It does
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        '503':
          description: It does not, and `detail` says why
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Action:
      type: string
      description: What the search does.
      enum:
      - place
      - remove
      - solution
    Analysis:
      type: object
      description: How a position and each of its options end.
      required:
      - best_play
      - options
      - line
      - limited_by
      - memory_mb_needed
      - position
      - to_move
      - free
      - totals
      - result
      - cached
      - elapsed_ms
      properties:
        best_play:
          $ref: '#/components/schemas/BestPlay'
        options:
          type: array
          items:
            $ref: '#/components/schemas/NumberOption'
          description: 'Each distinct free number: the mover''s wins, then draws, unknowns and losses, each ascending.'
        line:
          type: array
          items:
            $ref: '#/components/schemas/LineTurn'
          description: Perfect play from here, as far as it is known without further heavy work.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        position:
          $ref: '#/components/schemas/Position'
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Null once the game is decided.
          - type: 'null'
        free:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The numbers left, ascending.
        totals:
          $ref: '#/components/schemas/Totals'
        result:
          oneOf:
          - $ref: '#/components/schemas/GameResult'
            description: Null until the game is decided.
          - type: 'null'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
    AnalyzeRequest:
      type: object
      description: A position to analyse. `{}` is the start of a game.
      properties:
        numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'The whole board, taken numbers included. Default: the standard 32.'
          maxItems: 64
          minItems: 1
        catch_up:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In place of `numbers`: the Catch-Up board, with each number from 1 to this.'
          maximum: 64
          minimum: 1
        black:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What Black holds, in any order.
        white:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What White holds, in any order.
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Who moves, given those holdings, in any letter case. Needed only where they leave it open.
          - type: 'null'
        moves:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Numbers taken after that, in order. The rules say by whom.
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        numbers:
        - 1
        - 2
        - 3
        - 4
        - 5
    BestPlay:
      type: string
      description: Who wins if both sides play perfectly. It is proved, or it is `unknown`.
      enum:
      - black
      - white
      - draw
      - unknown
    Board:
      type: object
      description: A board as `n` and lists of squares.
      required:
      - n
      - queens
      - blocked
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        queens:
          type: array
          items:
            $ref: '#/components/schemas/Square'
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/Square'
      example:
        blocked: []
        n: 4
        queens:
        - - 0
          - 1
    CheckRequest:
      type: object
      description: A board to check, or a `solution` to check against a puzzle.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 1000000
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        solution:
          oneOf:
          - $ref: '#/components/schemas/GivenSolution'
          - type: 'null'
        one_based:
          type:
          - boolean
          - 'null'
          description: 'Whether the solution''s rows and columns count from 1. Default: false.'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        solution:
        - 0
        - 2
        - 1
        - 3
    Color:
      type: string
      description: A side. Black starts.
      enum:
      - black
      - white
    Completion:
      type: object
      description: A completion, if there is one.
      required:
      - outcome
      - solution
      - grid
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        outcome:
          $ref: '#/components/schemas/SolveOutcome'
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The column of each row's queen. Null unless it is solved.
        grid:
          type:
          - array
          - 'null'
          items:
            type: string
          description: The same, as a string for each row. Null above n=64.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        elapsed_ms: 0.25
        grid:
        - .Q..
        - '...Q'
        - Q...
        - ..Q.
        limited_by: null
        memory_mb_needed: null
        outcome: solved
        solution:
        - 1
        - 3
        - 0
        - 2
    Conflict:
      type: object
      description: Two queens with no other between them on a line.
      required:
      - a
      - b
      - line
      properties:
        a:
          $ref: '#/components/schemas/Square'
        b:
          $ref: '#/components/schemas/Square'
        line:
          type: string
          description: The kind of line along which two queens attack.
          enum:
          - row
          - column
          - diagonal
    CountRequest:
      type: object
      description: A board to count.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 32
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        wait_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: A count that is not done by then goes on as a job. Without it, the request waits.
          maximum: 120000
          minimum: 0
        time_limit_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            Stop a count that is not done by then, and give the error `out_of_time`. A job is not
            stopped. Default: no limit.
          maximum: 120000
          minimum: 1
      additionalProperties: false
      example:
        n: 8
    Counted:
      type: object
      description: The number of solutions.
      required:
      - n
      - count
      - count_text
      - unique
      - unique_text
      - half_turn
      - quarter_turn
      - solution
      - cached
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          description: The board's size.
          example: 8
          minimum: 0
        count:
          type: integer
          format: int64
          description: |-
            The exact number of solutions. It passes 2^53 at n=26, and 2^63 at n=29: from there on, in
            JavaScript and in other languages respectively, read `count_text`.
          example: 92
          minimum: 0
        count_text:
          type: string
          description: '`count`, as a string of digits.'
          example: '92'
        unique:
          type:
          - integer
          - 'null'
          format: int64
          description: Solutions up to rotation and reflection. Null unless the board is empty.
          example: 12
          minimum: 0
        unique_text:
          type:
          - string
          - 'null'
          description: '`unique`, as a string of digits.'
          example: '12'
        half_turn:
          type:
          - integer
          - 'null'
          format: int64
          description: Solutions that a half turn leaves unchanged. Null unless the board is empty.
          example: 4
          minimum: 0
        quarter_turn:
          type:
          - integer
          - 'null'
          format: int64
          description: Those of them that a quarter turn leaves unchanged too. Null unless the board is empty.
          example: 0
          minimum: 0
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: One solution, as the column of each row's queen. Null if there is none.
          example:
          - 0
          - 4
          - 7
          - 5
          - 2
          - 6
          - 1
          - 3
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
    Description:
      type: object
      description: What the rules say of a position.
      required:
      - position
      - to_move
      - free
      - totals
      - result
      - cached
      - elapsed_ms
      properties:
        position:
          $ref: '#/components/schemas/Position'
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Null once the game is decided.
          - type: 'null'
        free:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The numbers left, ascending.
        totals:
          $ref: '#/components/schemas/Totals'
        result:
          oneOf:
          - $ref: '#/components/schemas/GameResult'
            description: Null until the game is decided.
          - type: 'null'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
    DesignFault:
      type: object
      description: Why no puzzle can have a `design`.
      required:
      - fault
      properties:
        fault:
          type: string
          description: 'So far: `too_many_regions`, `too_many_pockets`, `small_pocket`, `no_solution` or `not_a_puzzle`.'
    Difficulty:
      type: string
      description: The hardest kind of deduction that a puzzle needs.
      enum:
      - easy
      - medium
      - hard
    Estimate:
      type: object
      description: A sampled count.
      required:
      - estimate
      - low
      - high
      - seconds
      - cached
      - elapsed_ms
      properties:
        estimate:
          type: number
          format: double
          description: The number of solutions, roughly.
        low:
          type: number
          format: double
          description: The lower end of its 95% interval.
        high:
          type:
          - number
          - 'null'
          format: double
          description: The upper end. Null if no sample reached a solution, though none is ruled out.
        seconds:
          type: number
          format: double
          description: What the exact count would take on this server. It is measured, so it varies a little.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        elapsed_ms: 0.25
        estimate: 2.35e17
        high: 2.38e17
        low: 2.32e17
        seconds: 1100000000.0
    EstimateRequest:
      type: object
      description: A board to estimate.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 32
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        n: 27
    ExplainRequest:
      type: object
      description: A board to take one step on.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 32
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        played:
          oneOf:
          - $ref: '#/components/schemas/Played'
          - type: 'null'
        all:
          type:
          - boolean
          - 'null'
          description: 'Also give `steps`, `difficulty` and `score`. Default: false.'
        notation:
          oneOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        n: 4
        queens:
        - - 0
          - 1
    Explanation:
      type: object
      description: The simplest next step.
      required:
      - solved
      - step
      - steps
      - difficulty
      - score
      - effort
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      - cached
      - elapsed_ms
      properties:
        solved:
          type: boolean
          description: Whether the given and the played queens are a whole solution.
        step:
          oneOf:
          - $ref: '#/components/schemas/Step'
            description: Null if the board is solved, or time ran out.
          - type: 'null'
        steps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Step'
          description: 'With `all`: every step from here, or those that were found in time.'
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/RegionsDifficulty'
            description: |-
              With `all`: the hardest step that the clues need. Null unless they have one solution and need
              no search. N-Queens has no `expert`.
          - type: 'null'
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Null when `difficulty` is. It orders puzzles of one size: by difficulty, and then by effort.'
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: Null when `difficulty` is. The points of the steps alone, which order puzzles of any size and difficulty.
          minimum: 0
        regions:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'From `/regions/explain`: the regions, with the letters that `text` calls them by.'
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'From `/regions/explain`: how many go in each row, column and region.'
          minimum: 0
        likely_stars:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            From `/regions/explain`. If no number of stars was stated, and the board is a puzzle with 2 or 3
            but not with one: that number.
          minimum: 0
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        queens:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's given queens. Left out if it has none.
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's blocked squares. Left out if it has none.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        difficulty: null
        effort: null
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        score: null
        solved: true
        step: null
        steps: null
    GameResult:
      type: string
      description: Who has won a decided game.
      enum:
      - black
      - white
      - draw
    GivenDesign:
      oneOf:
      - type: string
      - type: array
        items:
          oneOf:
          - type: string
          - type: array
            items:
              oneOf:
              - type: integer
              - type: string
      description: 'In place of `n`: a board, written as `regions` is, in which `.` is a square to paint. Each painted region stays exactly as it is.'
    GivenSolution:
      oneOf:
      - type: string
      - type: array
        items:
          oneOf:
          - type: integer
          - $ref: '#/components/schemas/GivenSquare'
      description: The column of each row's queen, or each queen's square, or text such as `1 3 0 2` or a drawn board. With several stars, it has each row's columns in turn, or each star's square. It is checked in place of `queens`, and must include them.
    GivenSquare:
      oneOf:
      - $ref: '#/components/schemas/Square'
      - type: string
        pattern: ^[a-zA-Z][0-9]{1,2}$
      description: '`[row, column]`, or for n up to 26 a name as in chess: on 8×8, `d1` is `[7, 3]`.'
    Grid:
      oneOf:
      - type: string
      - type: array
        items:
          oneOf:
          - type: string
          - type: array
            items:
              type: integer
      description: 'In place of `n`: a list of rows, or a board as text. That may have a row on each line, or be CSV, Markdown, a printed list, FEN or this API''s JSON. `Q q ♛ ♕ 1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.'
    Health:
      type: object
      description: The server is up.
      required:
      - status
      - version
      properties:
        status:
          type: string
          example: ok
        version:
          type: string
          description: The release.
    Hints:
      type: object
      description: Which squares lead to a solution. Null marks what was not settled in time.
      required:
      - solvable
      - squares
      - counts
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        solvable:
          type:
          - boolean
          - 'null'
          description: Whether the board has a solution.
        squares:
          type: array
          items:
            type: array
            items:
              type:
              - boolean
              - 'null'
          description: 'By row and column: whether some solution has a queen there.'
        counts:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int64
              minimum: 0
          description: 'By row and column: the exact number of solutions with a queen there. Null unless asked for.'
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        counts:
        - - 1
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        solvable: true
        squares:
        - - true
    HintsRequest:
      type: object
      description: A board to give hints on.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 32
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        counts:
          type:
          - boolean
          - 'null'
          description: 'Also count the solutions through each square. Default: false.'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        n: 6
        queens:
        - - 0
          - 1
    Job:
      type: object
      description: A count that goes on after its request.
      required:
      - id
      - question
      - state
      - progress
      - eta_seconds
      - result
      - error
      properties:
        id:
          type: string
        question:
          $ref: '#/components/schemas/Board'
        state:
          type: string
          enum:
          - queued
          - running
          - done
          - cancelled
          - failed
        progress:
          type: number
          format: double
          description: The share that is done.
          maximum: 1
          minimum: 0
        eta_seconds:
          type:
          - number
          - 'null'
          format: double
          description: The time still to go, while it runs.
        result:
          oneOf:
          - $ref: '#/components/schemas/Counted'
            description: The count, once it is done.
          - type: 'null'
        error:
          oneOf:
          - $ref: '#/components/schemas/Problem'
            description: The cause, once it has failed.
          - type: 'null'
      example:
        error: null
        eta_seconds: 31.5
        id: 5f0c8e2a9b1d4c7e3a6f8b20
        progress: 0.25
        question:
          blocked: []
          n: 20
          queens: []
        result: null
        state: running
    JobList:
      type: object
      description: All jobs.
      required:
      - jobs
      properties:
        jobs:
          type: array
          items:
            $ref: '#/components/schemas/Job'
          description: Newest first.
    Legend:
      type: object
      description: 'With `grid`: what other characters mean.'
      additionalProperties:
        type: string
        enum:
        - queen
        - empty
        - blocked
      examples:
      - '*': blocked
    Level:
      type: string
      description: How well the machine plays.
      enum:
      - easy
      - medium
      - hard
      - perfect
    LimitedBy:
      type: string
      description: 'What an incomplete answer lacked: a longer `time_limit_ms`, or a server with more `--memory-mb`.'
      enum:
      - time
      - memory
    LineTurn:
      type: object
      description: One turn of perfect play.
      required:
      - player
      - turn
      properties:
        player:
          $ref: '#/components/schemas/Color'
        turn:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
      example:
        player: black
        turn:
        - 3
    MemoryMbNeeded:
      type:
      - integer
      - 'null'
      format: int32
      description: |-
        With `limited_by: "memory"`, the `--memory-mb` that would give the exact method. Null otherwise,
        and if no amount would.
      minimum: 0
    Move:
      type: object
      description: The machine's turn. `best_play_after`, `totals` and `result` describe `after`.
      required:
      - player
      - move
      - turn
      - best_play
      - after
      - best_play_after
      - totals
      - result
      - proved
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        player:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Who moves. Null if the game is decided.
          - type: 'null'
        move:
          type:
          - integer
          - 'null'
          format: int32
          description: The next number to take.
          minimum: 0
        turn:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Every number taken until the turn passes. It is legal even when time runs out.
        best_play:
          $ref: '#/components/schemas/BestPlay'
        after:
          $ref: '#/components/schemas/Position'
        best_play_after:
          $ref: '#/components/schemas/BestPlay'
        totals:
          $ref: '#/components/schemas/Totals'
        result:
          oneOf:
          - $ref: '#/components/schemas/GameResult'
          - type: 'null'
        proved:
          type: boolean
          description: True only when the turn is proved to keep the position's outcome.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        after:
          black:
          - 3
          numbers:
          - 1
          - 2
          - 3
          - 4
          - 5
          to_move: white
          white: []
        best_play: black
        best_play_after: black
        cached: false
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        move: 3
        player: black
        proved: true
        result: null
        totals:
          black: 3
          white: 0
        turn:
        - 3
    MoveRequest:
      type: object
      description: A position to move in. `{}` is the start of a game.
      properties:
        numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'The whole board, taken numbers included. Default: the standard 32.'
          maxItems: 64
          minItems: 1
        catch_up:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In place of `numbers`: the Catch-Up board, with each number from 1 to this.'
          maximum: 64
          minimum: 1
        black:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What Black holds, in any order.
        white:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What White holds, in any order.
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Who moves, given those holdings, in any letter case. Needed only where they leave it open.
          - type: 'null'
        moves:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Numbers taken after that, in order. The rules say by whom.
        level:
          oneOf:
          - $ref: '#/components/schemas/Level'
            description: 'In any letter case. Default: `perfect`.'
          - type: 'null'
        prove:
          type:
          - boolean
          - 'null'
          description: |-
            Below level `perfect`: whether to spend time on proving `best_play`. If false, the turn comes
            at once, and an outcome that would take longer is `unknown`. Default: true on the standard
            board, and false on any other.
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        black:
        - 2
        white:
        - 17
    MoverOutcome:
      type: string
      description: How the game ends for the mover, if both sides play perfectly.
      enum:
      - win
      - draw
      - loss
    NatsState:
      type: string
      description: Whether the process is connected to a cluster's NATS server.
      enum:
      - connected
      - disconnected
      - not_configured
    Notation:
      type: string
      description: 'How `text` names squares: as `[7, 3]` from 0, as `d1`, or as `r8c4` from 1. Default: `pairs`.'
      enum:
      - pairs
      - chess
      - rc
    NotationFault:
      type: object
      description: What is wrong with a `grid`, a `fen`, `regions` or a `solution`, and where. Rows and columns count from 0.
      required:
      - fault
      - row
      - column
      - character
      properties:
        fault:
          type: string
          description: |-
            So far: `unknown_character`, `unknown_word`, `ambiguous_hash`, `blank_cell`, `ragged`, `not_square`, `too_large`,
            `too_small`, `several`, `no_rows`, `region_count`, `address`, `wrong_size`, `stars`, `two_readings`
            or `foreign`.
        row:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        column:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        character:
          type:
          - string
          - 'null'
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `region_count`: the board''s size.'
          minimum: 0
        regions:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `region_count`: how many regions it has.'
          minimum: 0
    NumberOption:
      type: object
      description: How the game ends if the mover takes this number next.
      required:
      - number
      - best_play
      properties:
        number:
          type: integer
          format: int32
          minimum: 0
        best_play:
          $ref: '#/components/schemas/BestPlay'
      example:
        best_play: black
        number: 3
    OutcomeTable:
      type: object
      description: The table of the dynamic programme.
      required:
      - rows
      - cached
      - elapsed_ms
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/TableRow'
          description: |-
            One for each distinct set of numbers that can be left: those with fewer numbers first, and
            then in lexicographic order.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
    Played:
      type: object
      description: A player's queens and crosses, apart from the puzzle's own clues.
      properties:
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: The squares that they have crossed out.
      additionalProperties: false
      example:
        blocked: []
        queens:
        - - 1
          - 3
    Position:
      type: object
      description: A position that can be posted back as it is, or with `moves` added.
      required:
      - black
      - white
      - to_move
      properties:
        numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The whole board. Left out for the standard one.
        black:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
        white:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Null once the game is decided.
          - type: 'null'
      example:
        black:
        - 7
        to_move: white
        white:
        - 2
    PositionRequest:
      type: object
      description: A position to describe. `{}` is the start of a game.
      properties:
        numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'The whole board, taken numbers included. Default: the standard 32.'
          maxItems: 64
          minItems: 1
        catch_up:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In place of `numbers`: the Catch-Up board, with each number from 1 to this.'
          maximum: 64
          minimum: 1
        black:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What Black holds, in any order.
        white:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What White holds, in any order.
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Who moves, given those holdings, in any letter case. Needed only where they leave it open.
          - type: 'null'
        moves:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Numbers taken after that, in order. The rules say by whom.
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        moves:
        - 7
        - 2
    Problem:
      type: object
      description: An error (RFC 9457).
      required:
      - type
      - title
      - status
      - code
      - detail
      properties:
        type:
          type: string
          format: uri
          description: 'A URI for this kind of error: `urn:qisolve:error:` and its code.'
        title:
          type: string
          description: The same for every error with this code.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        code:
          type: string
          description: |-
            What went wrong, for programs. It is no enum, since later releases may add codes. So far:
            `invalid_json`, `unauthorized`, `cross_site`, `not_found`, `method_not_allowed`,
            `request_timeout`, `too_large`, `unknown_field`, `duplicate_field`, `missing_field`,
            `invalid_value`, `not_on_board`, `taken_too_often`, `unreachable_position`, `wrong_turn`,
            `ambiguous_turn`, `invalid_cursor`, `too_expensive`, `out_of_time`, `internal` and `busy`.
        detail:
          type: string
          description: The cause, and the way out.
        field:
          type:
          - string
          - 'null'
          description: The field at fault, as a path such as `queens[2][0]`.
        estimated_seconds:
          type:
          - number
          - 'null'
          format: double
          description: 'With `too_expensive`: how long the count would take.'
        limit_seconds:
          type:
          - integer
          - 'null'
          format: int64
          description: 'With `too_expensive`: what the server allows.'
          minimum: 0
        limit:
          type:
          - string
          - 'null'
          description: 'With `busy`: `jobs` if as many long counts are running as the server allows.'
        notation:
          oneOf:
          - $ref: '#/components/schemas/NotationFault'
          - type: 'null'
        design:
          oneOf:
          - $ref: '#/components/schemas/DesignFault'
          - type: 'null'
        nats:
          oneOf:
          - $ref: '#/components/schemas/NatsState'
            description: From `/readyz`.
          - type: 'null'
      example:
        code: invalid_value
        detail: n must be from 1 to 32, not 33
        field: n
        status: 422
        title: Invalid value
        type: urn:qisolve:error:invalid_value
    Puzzle:
      type: object
      description: A board with exactly one solution. What describes the board is null if time ran out.
      required:
      - n
      - queens
      - blocked
      - grid
      - difficulty
      - solution
      - score
      - effort
      - seed
      - fingerprint
      - steps
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The given queens.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Squares that may not hold a queen.
        grid:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'The same clues, a string for each row: `Q` is a queen, `#` is blocked and `.` is empty.'
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The column of each row's queen. Null with several stars.
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'It orders puzzles of one size: by difficulty, and then by effort.'
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: The points of its steps alone. It orders puzzles of any size and difficulty.
          minimum: 0
        seed:
          type: integer
          format: int64
          description: The seed that makes it, in this release and in every later one.
          minimum: 0
        fingerprint:
          type:
          - string
          - 'null'
          description: The same for puzzles that differ only by rotation, reflection or their regions' letters.
        steps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Step'
          description: Null unless they were asked for.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        blocked:
        - - 3
          - 0
        - - 3
          - 2
        - - 6
          - 2
        cached: false
        difficulty: medium
        effort: 26
        elapsed_ms: 0.25
        fingerprint: 8ccb2d5e25d63cb028e21905dc7ad0a9
        grid:
        - '........'
        - '......Q.'
        - '........'
        - '#.#.....'
        - '........'
        - '........'
        - ..#.....
        - '.......Q'
        limited_by: null
        memory_mb_needed: null
        n: 8
        queens:
        - - 1
          - 6
        - - 7
          - 7
        score: 1026
        seed: 1
        solution:
        - 4
        - 6
        - 1
        - 5
        - 2
        - 0
        - 3
        - 7
        steps: null
    PuzzleRequest:
      type: object
      description: A puzzle to make.
      required:
      - n
      properties:
        n:
          type: integer
          format: int32
          description: The board's size.
          maximum: 20
          minimum: 8
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
            description: 'In any letter case. Default: `medium`.'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        steps:
          type:
          - boolean
          - 'null'
          description: 'Also give the steps that solve it. Default: false.'
        notation:
          oneOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        difficulty: medium
        n: 8
        seed: 1
    Readiness:
      type: object
      description: The server takes work.
      required:
      - status
      - nats
      - nats_error
      properties:
        status:
          type: string
          example: ready
        nats:
          $ref: '#/components/schemas/NatsState'
        nats_error:
          type:
          - string
          - 'null'
          description: Why the cluster's streams cannot be used, while they cannot.
    Regions:
      oneOf:
      - type: string
      - type: array
        items:
          oneOf:
          - type: string
          - type: array
            items:
              oneOf:
              - type: integer
              - type: string
      description: 'The board, from 4×4 to 32×32: a list of rows, or text. Each different letter, number or emoji is a region, and there must be as many regions as rows. The text may have a row on each line, or be CSV, Markdown, this API''s JSON, a puzz.link address, Star Battle Notation, or all the symbols on one line.'
    RegionsCheckRequest:
      type: object
      description: A region board to check, or a `solution` to check against it.
      required:
      - regions
      properties:
        regions:
          $ref: '#/components/schemas/Regions'
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. It need not be given.
          maximum: 32
          minimum: 4
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many go in each row, column and region. Default: what the text of `regions` states, or else 1.'
          maximum: 6
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen, or a star.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not.
        solution:
          oneOf:
          - $ref: '#/components/schemas/GivenSolution'
          - type: 'null'
        one_based:
          type:
          - boolean
          - 'null'
          description: 'Whether the solution''s rows and columns count from 1. Default: false.'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
        solution:
        - 1
        - 3
        - 0
        - 4
        - 2
    RegionsCompletion:
      type: object
      description: A solution, if there is one, and whether it is the only one.
      required:
      - outcome
      - solution
      - solution_squares
      - unique
      - other
      - other_squares
      - regions
      - stars
      - likely_stars
      - fingerprint
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        outcome:
          $ref: '#/components/schemas/SolveOutcome'
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The column of each row's queen. Null unless it is solved, and with several stars.
        solution_squares:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The square of each queen or star, row by row.
        unique:
          type:
          - boolean
          - 'null'
          description: Whether there is exactly one solution. Null if time ran out.
        other:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: A second solution, if there is one.
        other_squares:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The same, as squares. Only this has it if there are several stars.
        regions:
          type: array
          items:
            type: string
          description: The regions as they were read, lettered in order of first appearance.
        stars:
          type: integer
          format: int32
          description: How many go in each row, column and region.
          minimum: 0
        likely_stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'If no number of stars was stated, and the board is a puzzle with 2 or 3 but not with one: that number.'
          minimum: 0
        fingerprint:
          type: string
          description: The same for boards that differ only by rotation, reflection or their regions' letters, in every release.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        queens:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's given queens. Left out if it has none.
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's blocked squares. Left out if it has none.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        elapsed_ms: 0.25
        fingerprint: 3db0fc39ee61060d95a2f5165f6dda27
        likely_stars: null
        limited_by: null
        memory_mb_needed: null
        other: null
        other_squares: null
        outcome: solved
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
        solution:
        - 1
        - 3
        - 0
        - 4
        - 2
        solution_squares:
        - - 0
          - 1
        - - 1
          - 3
        - - 2
          - 0
        - - 3
          - 4
        - - 4
          - 2
        stars: 1
        unique: true
    RegionsConflict:
      type: object
      description: Two queens that touch, or that follow each other in a unit that has too many.
      required:
      - a
      - b
      - line
      properties:
        a:
          $ref: '#/components/schemas/Square'
        b:
          $ref: '#/components/schemas/Square'
        line:
          type: string
          description: The first of these rules that the two break.
          enum:
          - row
          - column
          - region
          - touching
    RegionsCountRequest:
      type: object
      description: A region board to count.
      required:
      - regions
      properties:
        regions:
          $ref: '#/components/schemas/Regions'
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. It need not be given.
          maximum: 32
          minimum: 4
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many go in each row, column and region. Default: what the text of `regions` states, or else 1.'
          maximum: 6
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen, or a star.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not.
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
    RegionsCounted:
      type: object
      description: The number of solutions.
      required:
      - count
      - count_text
      - regions
      - stars
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        count:
          type:
          - integer
          - 'null'
          format: int64
          description: The exact number. Null if time ran out.
          minimum: 0
        count_text:
          type:
          - string
          - 'null'
          description: '`count`, as a string of digits.'
        regions:
          type: array
          items:
            type: string
          description: The regions as they were read, lettered in order of first appearance.
        stars:
          type: integer
          format: int32
          description: How many go in each row, column and region.
          minimum: 0
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        queens:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's given queens. Left out if it has none.
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's blocked squares. Left out if it has none.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        count: 1
        count_text: '1'
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
        stars: 1
    RegionsDifficulty:
      type: string
      description: The hardest kind of deduction that a puzzle needs.
      enum:
      - easy
      - medium
      - hard
      - expert
    RegionsExplainRequest:
      type: object
      description: A region board to take one step on.
      required:
      - regions
      properties:
        regions:
          $ref: '#/components/schemas/Regions'
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. It need not be given.
          maximum: 32
          minimum: 4
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many go in each row, column and region. Default: what the text of `regions` states, or else 1.'
          maximum: 6
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen, or a star.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not.
        played:
          oneOf:
          - $ref: '#/components/schemas/Played'
          - type: 'null'
        all:
          type:
          - boolean
          - 'null'
          description: 'Also give `steps`, `difficulty` and `score`. Default: false.'
        notation:
          oneOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
    RegionsPuzzle:
      type: object
      description: A board with exactly one solution. What describes the board is null if time ran out.
      required:
      - n
      - regions
      - stars
      - solution_squares
      - difficulty
      - solution
      - score
      - effort
      - seed
      - fingerprint
      - steps
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        n:
          type: integer
          format: int32
          minimum: 0
        regions:
          type:
          - array
          - 'null'
          items:
            type: string
          description: A string for each row, with a letter for each region.
        stars:
          type: integer
          format: int32
          description: How many go in each row, column and region.
          minimum: 0
        solution_squares:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The square of each queen or star, row by row.
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/RegionsDifficulty'
            description: Null only if none was asked of a `design`, and time ran out.
          - type: 'null'
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The column of each row's queen. Null with several stars.
        score:
          type:
          - integer
          - 'null'
          format: int32
          description: 'It orders puzzles of one size: by difficulty, and then by effort.'
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: The points of its steps alone. It orders puzzles of any size and difficulty.
          minimum: 0
        seed:
          type: integer
          format: int64
          description: The seed that makes it, in this release and in every later one.
          minimum: 0
        fingerprint:
          type:
          - string
          - 'null'
          description: The same for puzzles that differ only by rotation, reflection or their regions' letters.
        steps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Step'
          description: Null unless they were asked for.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        difficulty: hard
        effort: 70
        elapsed_ms: 0.25
        fingerprint: 3bd07125a20aa48fe8d4a54cf05ba202
        limited_by: null
        memory_mb_needed: null
        n: 6
        regions:
        - AAABBB
        - CAADDB
        - CCADDD
        - EEEDDD
        - EFFFDD
        - EFFFDD
        score: 2070
        seed: 1
        solution:
        - 2
        - 5
        - 1
        - 4
        - 0
        - 3
        solution_squares:
        - - 0
          - 2
        - - 1
          - 5
        - - 2
          - 1
        - - 3
          - 4
        - - 4
          - 0
        - - 5
          - 3
        stars: 1
        steps: null
    RegionsPuzzleRequest:
      type: object
      description: A puzzle to make.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The board''s size: 5 to 20 with one star, 9 to 12 with two, and 13 or 14 with three. A `design` needs none.'
          maximum: 32
          minimum: 4
        design:
          oneOf:
          - $ref: '#/components/schemas/GivenDesign'
          - type: 'null'
        style:
          oneOf:
          - $ref: '#/components/schemas/Style'
          - type: 'null'
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many go in each row, column and region. Only a `design` may have over 3. Default: 1.'
          maximum: 6
          minimum: 1
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/RegionsDifficulty'
            description: 'In any letter case. Default: `medium`, or with a `design` any that needs no guess.'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        steps:
          type:
          - boolean
          - 'null'
          description: 'Also give the steps that solve it. Default: false.'
        notation:
          oneOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        difficulty: hard
        n: 9
        seed: 1
    RegionsReport:
      type: object
      description: What is wrong with a region board's queens.
      required:
      - valid
      - complete
      - conflicts
      - misplaced
      - missing
      - truncated
      - regions
      - stars
      - cached
      - elapsed_ms
      properties:
        valid:
          type: boolean
          description: No two queens conflict, none is on a blocked square, and none is missing.
        complete:
          type: boolean
          description: Valid, with all its queens or stars.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/RegionsConflict'
          description: The first 100 pairs, sorted.
        misplaced:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The first 100 queens on blocked squares, sorted.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The first 100 given queens that the `solution` leaves out, sorted.
        truncated:
          type: boolean
          description: Whether any list was cut off.
        regions:
          type: array
          items:
            type: string
          description: The regions as they were read, lettered in order of first appearance.
        stars:
          type: integer
          format: int32
          description: How many go in each row, column and region.
          minimum: 0
        queens:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's given queens. Left out if it has none.
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's blocked squares. Left out if it has none.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        complete: false
        conflicts:
        - a:
          - 0
          - 0
          b:
          - 1
          - 1
          line: touching
        elapsed_ms: 0.25
        misplaced: []
        missing: []
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
        stars: 1
        truncated: false
        valid: false
    RegionsSolveRequest:
      type: object
      description: A region board to solve.
      required:
      - regions
      properties:
        regions:
          $ref: '#/components/schemas/Regions'
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. It need not be given.
          maximum: 32
          minimum: 4
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many go in each row, column and region. Default: what the text of `regions` states, or else 1.'
          maximum: 6
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen, or a star.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not.
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
    Repair:
      type: object
      description: The board with a few squares repainted. With `limited_by`, more time might have found fewer.
      required:
      - outcome
      - regions
      - stars
      - likely_stars
      - solution
      - solution_squares
      - changed
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        outcome:
          $ref: '#/components/schemas/SolveOutcome'
          description: '`impossible` if `stars`, `queens` and `blocked` allow no solution, however the board is painted.'
        regions:
          type:
          - array
          - 'null'
          items:
            type: string
          description: They have exactly one solution, and are lettered afresh. No region is in more pieces than it was.
        stars:
          type: integer
          format: int32
          description: How many go in each row, column and region.
          minimum: 0
        likely_stars:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            If no number of stars was stated, and the board is a puzzle with 2 or 3 but not with one: that number.
            Nothing is then repainted, and `outcome` is `unknown`: ask again with `stars`.
          minimum: 0
        solution:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The column of each row's queen. Null with several stars.
        solution_squares:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The square of each queen or star, row by row.
        changed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The squares that went to another region, sorted.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        queens:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's given queens. Left out if it has none.
        blocked:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The region board's blocked squares. Left out if it has none.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        changed:
        - - 1
          - 2
        elapsed_ms: 0.25
        likely_stars: null
        limited_by: null
        memory_mb_needed: null
        outcome: solved
        regions:
        - ABBCC
        - ABCCD
        - ADDDD
        - EEDDD
        - EEEDD
        solution:
        - 1
        - 3
        - 0
        - 4
        - 2
        solution_squares:
        - - 0
          - 1
        - - 1
          - 3
        - - 2
          - 0
        - - 3
          - 4
        - - 4
          - 2
        stars: 1
    RepairRequest:
      type: object
      description: A region board that should have exactly one solution.
      required:
      - regions
      properties:
        regions:
          $ref: '#/components/schemas/Regions'
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. It need not be given.
          maximum: 32
          minimum: 4
        stars:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many go in each row, column and region. Default: what the text of `regions` states, or else 1.'
          maximum: 6
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen, or a star.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not.
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        regions:
        - AABBB
        - AABBB
        - CCDDD
        - CCEEE
        - CCEEE
    Report:
      type: object
      description: What is wrong with a board.
      required:
      - valid
      - complete
      - conflicts
      - misplaced
      - missing
      - truncated
      - board
      - cached
      - elapsed_ms
      properties:
        valid:
          type: boolean
          description: No two queens attack, none is on a blocked square, and none is missing.
        complete:
          type: boolean
          description: Valid, with n queens.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
          description: The first 100 pairs of neighbours along a line, sorted.
        misplaced:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The first 100 queens on blocked squares, sorted.
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The first 100 given queens that the `solution` leaves out, sorted.
        truncated:
          type: boolean
          description: Whether any list was cut off.
        board:
          oneOf:
          - $ref: '#/components/schemas/Board'
            description: The board as it was read, whatever its notation. Null above n=32.
          - type: 'null'
        given:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: The puzzle's own queens, if `board` has those of a solution that was checked against clues.
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        board:
          blocked: []
          n: 4
          queens:
          - - 0
            - 0
          - - 3
            - 3
        cached: false
        complete: false
        conflicts:
        - a:
          - 0
          - 0
          b:
          - 3
          - 3
          line: diagonal
        elapsed_ms: 0.25
        misplaced: []
        missing: []
        truncated: false
        valid: false
    Review:
      type: object
      description: The verdict on each pick of a game.
      required:
      - picks
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        picks:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedPick'
          description: One for each of `moves`, in order.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        picks:
        - best_play_after: white
          best_play_before: black
          better:
          - 2
          number: 7
          player: black
    ReviewRequest:
      type: object
      description: A game to review. Each of `moves` is judged; the other fields give the position before them.
      properties:
        numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'The whole board, taken numbers included. Default: the standard 32.'
          maxItems: 64
          minItems: 1
        catch_up:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In place of `numbers`: the Catch-Up board, with each number from 1 to this.'
          maximum: 64
          minimum: 1
        black:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What Black holds, in any order.
        white:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: What White holds, in any order.
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Color'
            description: Who moves, given those holdings, in any letter case. Needed only where they leave it open.
          - type: 'null'
        moves:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: Numbers taken after that, in order. The rules say by whom.
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        catch_up: 5
        moves:
        - 4
        - 1
        - 3
    ReviewedPick:
      type: object
      description: What one pick did to the game.
      required:
      - player
      - number
      - best_play_before
      - best_play_after
      - better
      properties:
        player:
          $ref: '#/components/schemas/Color'
        number:
          type: integer
          format: int32
          minimum: 0
        best_play_before:
          $ref: '#/components/schemas/BestPlay'
        best_play_after:
          $ref: '#/components/schemas/BestPlay'
        better:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The picks that would have kept the outcome, ascending. Empty if this one did; null if unknown.
      example:
        best_play_after: white
        best_play_before: black
        better:
        - 2
        number: 7
        player: black
    Seed:
      type: integer
      format: int64
      description: 'Varies the choice among right answers. The same seed gives the same answer. Default: 0.'
      minimum: 0
    SolutionsPage:
      type: object
      description: Solutions, in lexicographic order.
      required:
      - solutions
      - next_cursor
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        solutions:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: Each is the column of every row's queen.
        next_cursor:
          type:
          - string
          - 'null'
          description: Where the list goes on, or null at its end. A page may be short or empty and still have one.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        next_cursor: null
        solutions:
        - - 1
          - 3
          - 0
          - 2
        - - 2
          - 0
          - 3
          - 1
    SolutionsRequest:
      type: object
      description: A page of a board's solutions.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 32
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        limit:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The most solutions on the page. Default: 100.'
          maximum: 10000
          minimum: 1
        cursor:
          type:
          - string
          - 'null'
          description: The `next_cursor` of the page before, for the same board and `unique_only`.
        unique_only:
          type:
          - boolean
          - 'null'
          description: Keep only the smallest solution of each symmetry class. For empty boards.
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        limit: 3
        n: 8
    SolveOutcome:
      type: string
      description: '`impossible` is proved. `unknown` means that time ran out, and `limited_by` says what would help.'
      enum:
      - solved
      - impossible
      - unknown
    SolveRequest:
      type: object
      description: A board to complete.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 1000000
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        seed:
          oneOf:
          - $ref: '#/components/schemas/Seed'
          - type: 'null'
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        blocked:
        - - 1
          - 0
        n: 8
        queens:
        - - 0
          - 3
    Square:
      type: array
      items:
        type: integer
        format: int32
        minimum: 0
      prefixItems:
      - type: integer
        format: int32
        minimum: 0
      - type: integer
        format: int32
        minimum: 0
      description: '`[row, column]`, both counted from 0.'
      examples:
      - - 0
        - 3
      maxItems: 2
      minItems: 2
    Step:
      type: object
      description: Send each `place` and `choose` back in `queens`, and each `block` in `blocked`, to reach a solution.
      required:
      - kind
      - squares
      - reason
      - because
      - line
      - units
      - within
      - forced_by
      - text
      properties:
        kind:
          $ref: '#/components/schemas/StepKind'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: With `mistake`, the played marks to take back. With another `impossible`, the queens at fault, if any are.
        reason:
          $ref: '#/components/schemas/StepReason'
        because:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: |-
            What it follows from. `last_free_square`: the clues that take the rest of the line.
            `confined`, `crowded` and `would_empty_line`: the free squares of `units`.
            `forced_chain`: the forced queens, in order. `empty_line`: the blocked squares that it needs.
            With a `claim`: the free squares that it is about. `supposition`: the stars that follow.
        line:
          oneOf:
          - $ref: '#/components/schemas/StepLine'
            description: The row, column or region that the reason speaks of, if it is just one.
          - type: 'null'
        units:
          type: array
          items:
            $ref: '#/components/schemas/StepLine'
          description: 'The units that it reasons from: `line`, or those that are `crowded`.'
        within:
          type: array
          items:
            $ref: '#/components/schemas/StepLine'
          description: 'With `confined` and `crowded`: the units that hold all the free squares of `units`.'
        forced_by:
          type: array
          items:
            $ref: '#/components/schemas/StepLine'
          description: 'With `forced_chain`: for each queen in `because`, the unit that forces her.'
        claim:
          oneOf:
          - $ref: '#/components/schemas/StepClaim'
            description: 'With several stars: what the step reasons from, and how. Otherwise it is left out.'
          - type: 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/SupposedStep'
          description: |-
            With several stars, in a `forced_chain` or a `supposition`: what follows from a star on
            `squares`. The last step is the dead end. Otherwise it is left out.
        text:
          type: string
          description: The step in English.
      example:
        because:
        - - 0
          - 1
        forced_by: []
        kind: place
        line:
          index: 1
          kind: row
        reason: last_free_square
        squares:
        - - 1
          - 3
        text: The only free square in row 1 is [1, 3], so a queen must go there.
        units:
        - index: 1
          kind: row
        within: []
    StepClaim:
      type: object
      description: |-
        The step's free squares, in `because`, hold at least so many more stars. Lists that its `proof`
        does not use are empty.
      required:
      - stars
      - sum
      - proof
      - groups
      - rest
      - need
      - filled
      - ways
      - limits
      properties:
        stars:
          type: integer
          format: int32
          minimum: 0
        sum:
          oneOf:
          - $ref: '#/components/schemas/StepSum'
            description: Null if `because` has the free squares of `units`, which need that many.
          - type: 'null'
        proof:
          $ref: '#/components/schemas/StepProof'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/StepGroup'
          description: 'With `count` and `trial`: squares that have room for only so many stars.'
        rest:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: |-
            With `count`: the squares of `because` that are in no group. With `trial`: those that would
            be free if the step were wrong.
        need:
          type: integer
          format: int32
          description: |-
            With `count`: the stars that `rest` holds at least. With `within`: those that `within` needs.
            Otherwise 0.
          minimum: 0
        filled:
          type: array
          items:
            $ref: '#/components/schemas/StepLine'
          description: 'With `count`: the units in which a star on `squares` would take a place that `rest` needs.'
        ways:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Square'
          description: 'With `ways`: every way to place the stars.'
        limits:
          type: array
          items:
            $ref: '#/components/schemas/StepGroup'
          description: 'With `ways` and `trial`: the units that need too few stars to allow more ways.'
    StepGroup:
      type: object
      description: Free squares that have room for only so many stars.
      required:
      - squares
      - unit
      - room
      properties:
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
        unit:
          oneOf:
          - $ref: '#/components/schemas/StepLine'
            description: The unit that they lie in. Null if they fit in a 2×2 tile.
          - type: 'null'
        room:
          type: integer
          format: int32
          description: The stars that the unit still needs, or 1 for a tile.
          minimum: 0
    StepKind:
      type: string
      description: What a step says of its squares.
      enum:
      - place
      - block
      - choose
      - impossible
    StepLine:
      type: object
      description: A row, a column or a region. Region 0 is `A`.
      required:
      - kind
      - index
      properties:
        kind:
          $ref: '#/components/schemas/StepLineKind'
        index:
          type: integer
          format: int32
          minimum: 0
      example:
        index: 1
        kind: row
    StepLineKind:
      type: string
      description: Which kind of unit it is. N-Queens has no regions.
      enum:
      - row
      - column
      - region
    StepProof:
      type: string
      description: |-
        How a step follows from its claim. `count`: the groups have too little room, so `rest` has the
        other stars. `within`: the squares all lie in the step's `within`. `ways`: it holds in every way.
        `trial`: if it were wrong, the stars would not fit.
      enum:
      - count
      - within
      - ways
      - trial
    StepReason:
      type: string
      description: Why a step holds. `no_completion` means that only a search shows it. Later releases may add reasons.
      enum:
      - last_free_square
      - would_empty_line
      - forced_chain
      - no_completion
      - several_solutions
      - queens_attack
      - queen_on_blocked_square
      - empty_line
      - confined
      - crowded
      - mistake
      - one_unit
      - two_lines
      - band
      - band_room
      - supposition
      - no_room
      - too_many_stars
    StepShare:
      type: object
      description: The stars that a region has in some lines, at most or at least.
      required:
      - region
      - stars
      - need
      - groups
      properties:
        region:
          $ref: '#/components/schemas/StepLine'
        stars:
          type: integer
          format: int32
          minimum: 0
        need:
          type: integer
          format: int32
          description: The stars that it still needs in all.
          minimum: 0
        groups:
          type: array
          items:
            $ref: '#/components/schemas/StepGroup'
          description: They show how little room it has on the claim's side of the lines, if that limits its share.
    StepSum:
      type: object
      description: The stars that the lines in the step's `units` need, set against those of the regions.
      required:
      - need
      - region
      - outside
      - shares
      properties:
        need:
          type: integer
          format: int32
          description: The stars that the lines still need.
          minimum: 0
        region:
          $ref: '#/components/schemas/StepLine'
        outside:
          type: boolean
          description: |-
            If false, the other regions have at most their shares in the lines, so `region` has the
            claim's stars there. If true, they have at least those, so it has the claim's stars elsewhere.
        shares:
          type: array
          items:
            $ref: '#/components/schemas/StepShare'
          description: Those of the other regions.
    Style:
      type: string
      description: 'How the regions look. In `symmetric`, 80% of the borders match their mirror image or half turn. In `shapes`, four regions have one shape. Default: `free`.'
      enum:
      - free
      - symmetric
      - shapes
    SupposedStep:
      type: object
      description: A step that follows from a supposed star. Its fields mean what they do in any step.
      required:
      - kind
      - squares
      - reason
      - because
      - units
      - within
      - claim
      - text
      properties:
        kind:
          $ref: '#/components/schemas/StepKind'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
        reason:
          $ref: '#/components/schemas/StepReason'
        because:
          type: array
          items:
            $ref: '#/components/schemas/Square'
        units:
          type: array
          items:
            $ref: '#/components/schemas/StepLine'
        within:
          type: array
          items:
            $ref: '#/components/schemas/StepLine'
        claim:
          $ref: '#/components/schemas/StepClaim'
        text:
          type: string
    TableRequest:
      type: object
      description: A small board, whose whole table is wanted.
      properties:
        numbers:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'The board: up to ten numbers. Required, unless `catch_up` is given.'
          maxItems: 10
          minItems: 1
        catch_up:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In place of `numbers`: the Catch-Up board, with each number from 1 to this.'
          maximum: 10
          minimum: 1
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        numbers:
        - 1
        - 2
    TableRow:
      type: object
      description: How the game ends from one set of numbers. The mover's deficit is how far the mover is behind.
      required:
      - left
      - outcomes
      - picks
      properties:
        left:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The numbers that are left, ascending.
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/MoverOutcome'
          description: At each deficit, from 0 to the board's largest number.
        picks:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: At each deficit, the smallest number that achieves the outcome. Null if nothing is left.
      example:
        left:
        - 1
        - 2
        outcomes:
        - win
        - draw
        - win
        picks:
        - 2
        - 2
        - 1
    TimeLimit:
      type: integer
      description: 'Milliseconds, queueing included. When they run out, the answer has `unknown` or nulls, or if it has no place for those, the error is `out_of_time`. Default: 10000 for a search.'
      maximum: 120000
      minimum: 1
    Totals:
      type: object
      description: The sum of what each side holds.
      required:
      - black
      - white
      properties:
        black:
          type: integer
          format: int32
          minimum: 0
        white:
          type: integer
          format: int32
          minimum: 0
      example:
        black: 7
        white: 2
    TracePage:
      type: object
      description: Steps of textbook backtracking, row by row from column 0.
      required:
      - steps
      - next_cursor
      - limited_by
      - memory_mb_needed
      - cached
      - elapsed_ms
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/TraceStep'
        next_cursor:
          type:
          - string
          - 'null'
          description: Where the search goes on, or null at its end.
        limited_by:
          oneOf:
          - $ref: '#/components/schemas/LimitedBy'
          - type: 'null'
        memory_mb_needed:
          $ref: '#/components/schemas/MemoryMbNeeded'
        cached:
          type: boolean
          description: Whether the answer came from the result cache.
        elapsed_ms:
          type: number
          description: How long this request took.
      example:
        cached: false
        elapsed_ms: 0.25
        limited_by: null
        memory_mb_needed: null
        next_cursor: null
        steps:
        - action: place
          column: 0
          columns: 1
          left: 0
          right: 0
          row: 0
        - action: solution
          column: 0
          columns: 1
          left: 0
          right: 0
          row: 0
        - action: remove
          column: 0
          columns: 0
          left: 0
          right: 0
          row: 0
    TraceRequest:
      type: object
      description: A page of the textbook search of a board.
      properties:
        n:
          type:
          - integer
          - 'null'
          format: int32
          description: The board's size. Required, unless another field shows it.
          maximum: 16
          minimum: 1
        queens:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that must hold a queen.
        blocked:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GivenSquare'
          description: Squares that may not. They do not stop an attack.
        grid:
          oneOf:
          - $ref: '#/components/schemas/Grid'
          - type: 'null'
        legend:
          oneOf:
          - $ref: '#/components/schemas/Legend'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: 'In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.'
        limit:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The most steps on the page. Default: 1000.'
          maximum: 10000
          minimum: 1
        cursor:
          type:
          - string
          - 'null'
          description: The `next_cursor` of the page before, for the same board.
        time_limit_ms:
          oneOf:
          - $ref: '#/components/schemas/TimeLimit'
          - type: 'null'
      additionalProperties: false
      example:
        limit: 3
        n: 4
    TraceStep:
      type: object
      description: What happens to a queen, and the masks that the first empty row then sees. Bit c is column c.
      required:
      - action
      - row
      - column
      - columns
      - left
      - right
      properties:
        action:
          $ref: '#/components/schemas/Action'
        row:
          type: integer
          format: int32
          minimum: 0
        column:
          type: integer
          format: int32
          minimum: 0
        columns:
          type: integer
          format: int32
          description: The columns that have a queen.
          minimum: 0
        left:
          type: integer
          format: int32
          description: The diagonal attacks that are shifted left (`<< 1`) for each row.
          minimum: 0
        right:
          type: integer
          format: int32
          description: The diagonal attacks that are shifted right (`>> 1`) for each row.
          minimum: 0
      example:
        action: place
        column: 1
        columns: 2
        left: 4
        right: 1
        row: 0
  securitySchemes:
    api_key:
      type: http
      scheme: bearer
tags:
- name: Start here
  description: The two main calls.
- name: N-Queens
  description: Rows and columns count from 0.
- name: Regions
  description: One queen in each row, column and region, with no two touching.
- name: Zhangqi
  description: Outcomes are named by colour.
- name: Jobs
  description: Counts that outlast `wait_ms`.
- name: Service
