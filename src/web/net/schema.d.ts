// Generated from openapi.yaml by `npm run api-types`, in tests/browser.

export interface paths {
    "/nqueens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["count"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/solutions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["solutions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["solve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/hints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["hints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["explain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/trace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["trace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/nqueens/estimate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["estimate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/regions/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["regions_solve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/regions/count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["regions_count"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/regions/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["regions_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/regions/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["regions_explain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/regions/puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["regions_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/regions/repair": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["regions_repair"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zhangqi/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zhangqi/position": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["position"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zhangqi/analyze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["analyze"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zhangqi/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zhangqi/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["table"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["list_jobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/jobs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["get_job"];
        put?: never;
        post?: never;
        delete: operations["cancel_job"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["metrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["healthz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["readyz"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Action: "place" | "remove" | "solution";
        Analysis: {
            best_play: components["schemas"]["BestPlay"];
            options: components["schemas"]["NumberOption"][];
            line: components["schemas"]["LineTurn"][];
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            position: components["schemas"]["Position"];
            to_move: components["schemas"]["Color"] | null;
            free: number[];
            totals: components["schemas"]["Totals"];
            result: components["schemas"]["GameResult"] | null;
            cached: boolean;
            elapsed_ms: number;
        };
        AnalyzeRequest: {
            numbers?: number[] | null;
            catch_up?: number | null;
            black?: number[] | null;
            white?: number[] | null;
            to_move?: components["schemas"]["Color"] | null;
            moves?: number[] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        BestPlay: "black" | "white" | "draw" | "unknown";
        Board: {
            n: number;
            queens: components["schemas"]["Square"][];
            blocked: components["schemas"]["Square"][];
        };
        CheckRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            solution?: components["schemas"]["GivenSolution"] | null;
            one_based?: boolean | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Color: "black" | "white";
        Completion: {
            outcome: components["schemas"]["SolveOutcome"];
            solution: number[] | null;
            grid: string[] | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        Conflict: {
            a: components["schemas"]["Square"];
            b: components["schemas"]["Square"];
            line: "row" | "column" | "diagonal";
        };
        CountRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            wait_ms?: number | null;
            time_limit_ms?: number | null;
        };
        Counted: {
            n: number;
            count: number;
            count_text: string;
            unique: number | null;
            unique_text: string | null;
            half_turn: number | null;
            quarter_turn: number | null;
            solution: number[] | null;
            cached: boolean;
            elapsed_ms: number;
        };
        Description: {
            position: components["schemas"]["Position"];
            to_move: components["schemas"]["Color"] | null;
            free: number[];
            totals: components["schemas"]["Totals"];
            result: components["schemas"]["GameResult"] | null;
            cached: boolean;
            elapsed_ms: number;
        };
        DesignFault: {
            fault: string;
        };
        Difficulty: "easy" | "medium" | "hard";
        Estimate: {
            estimate: number;
            low: number;
            high: number | null;
            seconds: number;
            cached: boolean;
            elapsed_ms: number;
        };
        EstimateRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        ExplainRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            played?: components["schemas"]["Played"] | null;
            all?: boolean | null;
            notation?: components["schemas"]["Notation"] | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Explanation: {
            solved: boolean;
            step: components["schemas"]["Step"] | null;
            steps: components["schemas"]["Step"][] | null;
            difficulty: components["schemas"]["RegionsDifficulty"] | null;
            score: number | null;
            effort: number | null;
            regions?: string[] | null;
            stars?: number | null;
            likely_stars?: number | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            queens?: components["schemas"]["Square"][];
            blocked?: components["schemas"]["Square"][];
            cached: boolean;
            elapsed_ms: number;
        };
        GameResult: "black" | "white" | "draw";
        GivenDesign: string | (string | (number | string)[])[];
        GivenSolution: string | (number | components["schemas"]["GivenSquare"])[];
        GivenSquare: components["schemas"]["Square"] | string;
        Grid: string | (string | number[])[];
        Health: {
            status: string;
            version: string;
        };
        Hints: {
            solvable: boolean | null;
            squares: (boolean | null)[][];
            counts: (number | null)[][] | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        HintsRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            counts?: boolean | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Job: {
            id: string;
            question: components["schemas"]["Board"];
            state: "queued" | "running" | "done" | "cancelled" | "failed";
            progress: number;
            eta_seconds: number | null;
            result: components["schemas"]["Counted"] | null;
            error: components["schemas"]["Problem"] | null;
        };
        JobList: {
            jobs: components["schemas"]["Job"][];
        };
        Legend: {
            [key: string]: "queen" | "empty" | "blocked";
        };
        Level: "easy" | "medium" | "hard" | "perfect";
        LimitedBy: "time" | "memory";
        LineTurn: {
            player: components["schemas"]["Color"];
            turn: number[];
        };
        MemoryMbNeeded: number | null;
        Move: {
            player: components["schemas"]["Color"] | null;
            move: number | null;
            turn: number[];
            best_play: components["schemas"]["BestPlay"];
            after: components["schemas"]["Position"];
            best_play_after: components["schemas"]["BestPlay"];
            totals: components["schemas"]["Totals"];
            result: components["schemas"]["GameResult"] | null;
            proved: boolean;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        MoveRequest: {
            numbers?: number[] | null;
            catch_up?: number | null;
            black?: number[] | null;
            white?: number[] | null;
            to_move?: components["schemas"]["Color"] | null;
            moves?: number[] | null;
            level?: components["schemas"]["Level"] | null;
            prove?: boolean | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        MoverOutcome: "win" | "draw" | "loss";
        NatsState: "connected" | "disconnected" | "not_configured";
        Notation: "pairs" | "chess" | "rc";
        NotationFault: {
            fault: string;
            row: number | null;
            column: number | null;
            character: string | null;
            n?: number | null;
            regions?: number | null;
        };
        NumberOption: {
            number: number;
            best_play: components["schemas"]["BestPlay"];
        };
        OutcomeTable: {
            rows: components["schemas"]["TableRow"][];
            cached: boolean;
            elapsed_ms: number;
        };
        Played: {
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
        };
        Position: {
            numbers?: number[] | null;
            black: number[];
            white: number[];
            to_move: components["schemas"]["Color"] | null;
        };
        PositionRequest: {
            numbers?: number[] | null;
            catch_up?: number | null;
            black?: number[] | null;
            white?: number[] | null;
            to_move?: components["schemas"]["Color"] | null;
            moves?: number[] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Problem: {
            type: string;
            title: string;
            status: number;
            code: string;
            detail: string;
            field?: string | null;
            estimated_seconds?: number | null;
            limit_seconds?: number | null;
            limit?: string | null;
            notation?: components["schemas"]["NotationFault"] | null;
            design?: components["schemas"]["DesignFault"] | null;
            nats?: components["schemas"]["NatsState"] | null;
        };
        Puzzle: {
            n: number;
            queens: components["schemas"]["Square"][] | null;
            blocked: components["schemas"]["Square"][] | null;
            grid: string[] | null;
            difficulty: components["schemas"]["Difficulty"];
            solution: number[] | null;
            score: number | null;
            effort: number | null;
            seed: number;
            fingerprint: string | null;
            steps: components["schemas"]["Step"][] | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        PuzzleRequest: {
            n: number;
            difficulty?: components["schemas"]["Difficulty"] | null;
            seed?: components["schemas"]["Seed"] | null;
            steps?: boolean | null;
            notation?: components["schemas"]["Notation"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Readiness: {
            status: string;
            nats: components["schemas"]["NatsState"];
            nats_error: string | null;
        };
        Regions: string | (string | (number | string)[])[];
        RegionsCheckRequest: {
            regions: components["schemas"]["Regions"];
            n?: number | null;
            stars?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            solution?: components["schemas"]["GivenSolution"] | null;
            one_based?: boolean | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        RegionsCompletion: {
            outcome: components["schemas"]["SolveOutcome"];
            solution: number[] | null;
            solution_squares: components["schemas"]["Square"][] | null;
            unique: boolean | null;
            other: number[] | null;
            other_squares: components["schemas"]["Square"][] | null;
            regions: string[];
            stars: number;
            likely_stars: number | null;
            fingerprint: string;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            queens?: components["schemas"]["Square"][];
            blocked?: components["schemas"]["Square"][];
            cached: boolean;
            elapsed_ms: number;
        };
        RegionsConflict: {
            a: components["schemas"]["Square"];
            b: components["schemas"]["Square"];
            line: "row" | "column" | "region" | "touching";
        };
        RegionsCountRequest: {
            regions: components["schemas"]["Regions"];
            n?: number | null;
            stars?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        RegionsCounted: {
            count: number | null;
            count_text: string | null;
            regions: string[];
            stars: number;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            queens?: components["schemas"]["Square"][];
            blocked?: components["schemas"]["Square"][];
            cached: boolean;
            elapsed_ms: number;
        };
        RegionsDifficulty: "easy" | "medium" | "hard" | "expert";
        RegionsExplainRequest: {
            regions: components["schemas"]["Regions"];
            n?: number | null;
            stars?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            played?: components["schemas"]["Played"] | null;
            all?: boolean | null;
            notation?: components["schemas"]["Notation"] | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        RegionsPuzzle: {
            n: number;
            regions: string[] | null;
            stars: number;
            solution_squares: components["schemas"]["Square"][] | null;
            difficulty: components["schemas"]["RegionsDifficulty"] | null;
            solution: number[] | null;
            score: number | null;
            effort: number | null;
            seed: number;
            fingerprint: string | null;
            steps: components["schemas"]["Step"][] | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        RegionsPuzzleRequest: {
            n?: number | null;
            design?: components["schemas"]["GivenDesign"] | null;
            style?: components["schemas"]["Style"] | null;
            stars?: number | null;
            difficulty?: components["schemas"]["RegionsDifficulty"] | null;
            seed?: components["schemas"]["Seed"] | null;
            steps?: boolean | null;
            notation?: components["schemas"]["Notation"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        RegionsReport: {
            valid: boolean;
            complete: boolean;
            conflicts: components["schemas"]["RegionsConflict"][];
            misplaced: components["schemas"]["Square"][];
            missing: components["schemas"]["Square"][];
            truncated: boolean;
            regions: string[];
            stars: number;
            queens?: components["schemas"]["Square"][];
            blocked?: components["schemas"]["Square"][];
            cached: boolean;
            elapsed_ms: number;
        };
        RegionsSolveRequest: {
            regions: components["schemas"]["Regions"];
            n?: number | null;
            stars?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Repair: {
            outcome: components["schemas"]["SolveOutcome"];
            regions: string[] | null;
            stars: number;
            likely_stars: number | null;
            solution: number[] | null;
            solution_squares: components["schemas"]["Square"][] | null;
            changed: components["schemas"]["Square"][] | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            queens?: components["schemas"]["Square"][];
            blocked?: components["schemas"]["Square"][];
            cached: boolean;
            elapsed_ms: number;
        };
        RepairRequest: {
            regions: components["schemas"]["Regions"];
            n?: number | null;
            stars?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Report: {
            valid: boolean;
            complete: boolean;
            conflicts: components["schemas"]["Conflict"][];
            misplaced: components["schemas"]["Square"][];
            missing: components["schemas"]["Square"][];
            truncated: boolean;
            board: components["schemas"]["Board"] | null;
            given?: components["schemas"]["Square"][] | null;
            cached: boolean;
            elapsed_ms: number;
        };
        Review: {
            picks: components["schemas"]["ReviewedPick"][];
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        ReviewRequest: {
            numbers?: number[] | null;
            catch_up?: number | null;
            black?: number[] | null;
            white?: number[] | null;
            to_move?: components["schemas"]["Color"] | null;
            moves?: number[] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        ReviewedPick: {
            player: components["schemas"]["Color"];
            number: number;
            best_play_before: components["schemas"]["BestPlay"];
            best_play_after: components["schemas"]["BestPlay"];
            better: number[] | null;
        };
        Seed: number;
        SolutionsPage: {
            solutions: number[][];
            next_cursor: string | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        SolutionsRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            limit?: number | null;
            cursor?: string | null;
            unique_only?: boolean | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        SolveOutcome: "solved" | "impossible" | "unknown";
        SolveRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            seed?: components["schemas"]["Seed"] | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        Square: [
            number,
            number
        ];
        Step: {
            kind: components["schemas"]["StepKind"];
            squares: components["schemas"]["Square"][];
            reason: components["schemas"]["StepReason"];
            because: components["schemas"]["Square"][];
            line: components["schemas"]["StepLine"] | null;
            units: components["schemas"]["StepLine"][];
            within: components["schemas"]["StepLine"][];
            forced_by: components["schemas"]["StepLine"][];
            claim?: components["schemas"]["StepClaim"] | null;
            steps?: components["schemas"]["SupposedStep"][];
            text: string;
        };
        StepClaim: {
            stars: number;
            sum: components["schemas"]["StepSum"] | null;
            proof: components["schemas"]["StepProof"];
            groups: components["schemas"]["StepGroup"][];
            rest: components["schemas"]["Square"][];
            need: number;
            filled: components["schemas"]["StepLine"][];
            ways: components["schemas"]["Square"][][];
            limits: components["schemas"]["StepGroup"][];
        };
        StepGroup: {
            squares: components["schemas"]["Square"][];
            unit: components["schemas"]["StepLine"] | null;
            room: number;
        };
        StepKind: "place" | "block" | "choose" | "impossible";
        StepLine: {
            kind: components["schemas"]["StepLineKind"];
            index: number;
        };
        StepLineKind: "row" | "column" | "region";
        StepProof: "count" | "within" | "ways" | "trial";
        StepReason: "last_free_square" | "would_empty_line" | "forced_chain" | "no_completion" | "several_solutions" | "queens_attack" | "queen_on_blocked_square" | "empty_line" | "confined" | "crowded" | "mistake" | "one_unit" | "two_lines" | "band" | "band_room" | "supposition" | "no_room" | "too_many_stars";
        StepShare: {
            region: components["schemas"]["StepLine"];
            stars: number;
            need: number;
            groups: components["schemas"]["StepGroup"][];
        };
        StepSum: {
            need: number;
            region: components["schemas"]["StepLine"];
            outside: boolean;
            shares: components["schemas"]["StepShare"][];
        };
        Style: "free" | "symmetric" | "shapes";
        SupposedStep: {
            kind: components["schemas"]["StepKind"];
            squares: components["schemas"]["Square"][];
            reason: components["schemas"]["StepReason"];
            because: components["schemas"]["Square"][];
            units: components["schemas"]["StepLine"][];
            within: components["schemas"]["StepLine"][];
            claim: components["schemas"]["StepClaim"];
            text: string;
        };
        TableRequest: {
            numbers?: number[] | null;
            catch_up?: number | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        TableRow: {
            left: number[];
            outcomes: components["schemas"]["MoverOutcome"][];
            picks: (number | null)[];
        };
        TimeLimit: number;
        Totals: {
            black: number;
            white: number;
        };
        TracePage: {
            steps: components["schemas"]["TraceStep"][];
            next_cursor: string | null;
            limited_by: components["schemas"]["LimitedBy"] | null;
            memory_mb_needed: components["schemas"]["MemoryMbNeeded"];
            cached: boolean;
            elapsed_ms: number;
        };
        TraceRequest: {
            n?: number | null;
            queens?: components["schemas"]["GivenSquare"][] | null;
            blocked?: components["schemas"]["GivenSquare"][] | null;
            grid?: components["schemas"]["Grid"] | null;
            legend?: components["schemas"]["Legend"] | null;
            fen?: string | null;
            limit?: number | null;
            cursor?: string | null;
            time_limit_ms?: components["schemas"]["TimeLimit"] | null;
        };
        TraceStep: {
            action: components["schemas"]["Action"];
            row: number;
            column: number;
            columns: number;
            left: number;
            right: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    count: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CountRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Counted"];
                };
            };
            202: {
                headers: {
                    Location?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    solutions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SolutionsRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SolutionsPage"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    solve: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SolveRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Completion"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    hints: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HintsRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Hints"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    explain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExplainRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PuzzleRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    trace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TraceRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TracePage"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    check: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CheckRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    estimate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EstimateRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Estimate"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regions_solve: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegionsSolveRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegionsCompletion"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regions_count: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegionsCountRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegionsCounted"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regions_check: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegionsCheckRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegionsReport"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regions_explain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegionsExplainRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regions_puzzle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RegionsPuzzleRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RegionsPuzzle"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    regions_repair: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RepairRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Repair"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    move: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MoveRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Move"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    position: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PositionRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Description"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyze: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnalyzeRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Analysis"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    review: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReviewRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    table: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TableRequest"];
            };
        };
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OutcomeTable"];
                };
            };
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_jobs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JobList"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    get_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Job"];
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    cancel_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    metrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    healthz: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    readyz: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Readiness"];
                };
            };
            503: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
